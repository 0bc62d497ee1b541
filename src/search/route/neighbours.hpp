#pragma once

// Backtracking from a solution varies only the rows that it placed last. On a tight puzzle those rows may
// have no other completion for a very long time, although a small change elsewhere would give thousands of
// boards.
//
// So when the complete search stalls, two incomplete searches race with it. The neighbour search backtracks a
// little from each of many known boards, and belief propagation looks for distant boards. Every solution
// still comes exactly once:
//
//     an incomplete search drops a board    if it is in the set of known boards,
//                                           or if the complete search has passed it;
//     the complete search drops a board     if it is in the set of known boards.
//
// Only the boards of the incomplete searches go into the set. When the set is full, those searches stop.

#include <nqueens/board.hpp>
#include <nqueens/square.hpp>

#include "model/board_editor.hpp"
#include "search/combinators.hpp"
#include "search/lines/exact_search.hpp"
#include "search/subproblem.hpp"
#include "search/tuning.hpp"

#include <cstddef>
#include <functional>
#include <limits>
#include <vector>

namespace nqueens::detail {

/// A search that reaches every solution of a subproblem, and can tell how far it has come.
struct complete_search {
    search turns;

    /// Whether `turns` has yielded this solution, or has left it out. It is asked only between turns.
    std::function<bool(const board&)> has_passed;

    /// An estimate of the whole search in steps, if it is cheaper than the line search.
    double steps = std::numeric_limits<double>::infinity();
};

/// Continues from where `lines` stands.
complete_search complete_by_lines(exact_search& lines, board_editor& queens);

/// The same solutions as the complete search, without its stalls. `start` has the queens in the open rows of
/// one solution, which the complete search must have passed.
search with_neighbours(const subproblem& sub, complete_search complete, std::vector<square> start,
                       std::size_t max_bytes = tuned::known_board_bytes);

}  // namespace nqueens::detail
