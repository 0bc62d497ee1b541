#pragma once

// The line search: every open row and column needs a queen, so branch on the one with the fewest free
// squares. It takes boards of any size, and far fewer steps than the row search on a tight puzzle.
//
// exact_search.hpp is the backtracking itself, and the place to start reading. guides/ has what steers it on
// hard puzzles, and large/ has the greedy start for large boards.
// What a search is given by reference must outlive it.

#include "model/board_editor.hpp"
#include "search/combinators.hpp"
#include "search/lines/exact_search.hpp"
#include "search/lines/guides/matching.hpp"
#include "search/subproblem.hpp"
#include "search/tuning.hpp"

#include <cstdint>

namespace nqueens::detail {

/// Continues from where `lines` stands, and pauses after each `tuned::dead_ends_per_try` dead ends.
search by_lines(exact_search& lines, board_editor& queens);
search by_lines(const subproblem& sub);

/// In dictionary order, for 1 to `max_bitboard_rows` open rows. It is quick only while solutions abound. It
/// keeps its queens on the board, so no other search may run between its turns.
search top_down(subproblem sub);

/// Tries again and again, so solutions may repeat. It ends only if a try proves that there is none.
search by_beliefs(const subproblem& sub, std::uint64_t seed);

/// The steps that it takes to set up a search of this subproblem, roughly.
double steps_to_set_out(const subproblem& sub);

/// Enters a search by beliefs in a race. It starts late, because it is costly to set up.
runner beliefs_runner(search beliefs, const subproblem& sub);

}  // namespace nqueens::detail
