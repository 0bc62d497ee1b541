#pragma once

// The line search: every open row and column needs a queen, so branch on the one with the fewest free
// squares. It takes boards of any size, and far fewer steps than the row search on a tight puzzle.
//
// This header is all that the route includes. exact_search.hpp is the backtracking itself, and the place to
// start reading. What a search is given by reference must outlive it.

#include "model/board_editor.hpp"
#include "search/combinators.hpp"
#include "search/lines/exact_search.hpp"
#include "search/lines/guides/matching.hpp"
#include "search/position.hpp"
#include "search/route/neighbours.hpp"
#include "search/subproblem.hpp"
#include "search/tuning.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace nqueens::detail {

/// Continues from where `lines` stands, and pauses after each `tuned::dead_ends_per_try` dead ends.
search by_lines(exact_search& lines, board_editor& queens);
search by_lines(const subproblem& sub);

/// Never finds a solution, but may prove that there is none.
search by_weights(const subproblem& sub);

/// Tries again and again, so solutions may repeat. It ends only if a try proves that there is none.
search by_beliefs(const subproblem& sub, std::uint64_t seed);

/// The steps that it takes to set up a search of this subproblem, roughly.
double steps_to_set_out(const subproblem& sub);

/// Enters a search by beliefs in a race. It starts late, because it is costly to set up.
runner beliefs_runner(search beliefs, const subproblem& sub);

/// For a board too large to hold all its free squares: a greedy start, and the line search on the `window` of
/// rows that it leaves. Until the first solution, a pause means that a try has failed, and the position then
/// holds only the givens. After that it lists the other solutions. With a seed, it draws another at random.
search by_greedy_tries(position& start, board_editor& queens, step_meter& meter,
                       std::optional<std::uint64_t> seed, std::size_t window = tuned::greedy_window);

/// The solutions that lack one of the queens placed in `start`, the nearest first. `completion` has the
/// queens that make the position a solution.
search by_widening(position& start, std::vector<square> completion, board_editor& queens, step_meter& meter,
                   std::size_t window = tuned::greedy_window);

}  // namespace nqueens::detail
