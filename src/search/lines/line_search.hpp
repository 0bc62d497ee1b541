#pragma once

// The line search: every open row and column needs a queen, so branch on the one with the fewest free
// squares. It takes boards of any size, and far fewer steps than the row search on a tight puzzle.
//
// This header is all that the route includes. exact_search.hpp is the backtracking itself, and the place to
// start reading. What a search is given by reference must outlive it.

#include "model/board_editor.hpp"
#include "search/lines/exact_search.hpp"
#include "search/lines/matching.hpp"
#include "search/position.hpp"
#include "search/search.hpp"
#include "search/subproblem.hpp"
#include "search/tuning.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>

namespace nqueens::detail {

/// Goes on from where `lines` stands, and pauses after so many dead ends.
search by_lines(exact_search& lines, board_editor& queens,
                std::uint64_t dead_ends = tuned::dead_ends_per_try);
search by_lines(const subproblem& sub);

/// Never finds a solution, but may prove that there is none.
search by_weights(const subproblem& sub);

/// Tries again and again, so solutions may repeat. It ends only if a try proves that there is none.
search by_beliefs(const subproblem& sub, std::uint64_t seed);

/// For a board too large to hold all its free squares: a greedy start, and the line search on the `window` of
/// rows that it leaves. It pauses only after a try that failed, with just the givens in the position.
/// After a first solution it goes outward; with a seed, it draws another at random.
search by_greedy_tries(position& start, board_editor& queens, step_meter& meter,
                       std::optional<std::uint64_t> seed, std::size_t window = tuned::greedy_window);

/// The solutions that lack one of the queens placed in `start`, the nearest first. It never pauses.
search by_widening(position& start, board_editor& queens, step_meter& meter,
                   std::size_t window = tuned::greedy_window);

}  // namespace nqueens::detail
