#pragma once

// What the route makes of the engines. What a search is given by reference must outlive it.

#include <nqueens/board.hpp>
#include <nqueens/puzzle.hpp>

#include "search/combinators.hpp"
#include "search/lines/line_search.hpp"
#include "search/position.hpp"
#include "search/rows/row_search.hpp"
#include "search/subproblem.hpp"

#include <cstdint>
#include <optional>
#include <span>

namespace nqueens::detail {

/// The row search's working space. Null if the board is too wide for that engine.
using row_space = batch_search*;

/// A search to read only as far as its first solution.
search one_solution(const subproblem& sub, row_space rows);

search all_in_any_order(subproblem sub, row_space rows);

/// Endless solutions, each from a fresh random search, which favours some of them.
search by_random_searches(subproblem sub, std::uint64_t seed);

/// The same turns, with each solution changed by random moves. The search must yield `queens`, and no
/// batches.
search mixed(search draws, const puzzle& problem, board_editor& queens, std::uint64_t seed,
             step_meter& meter);

/// Endless solutions, each about as likely as the others. The subproblem is the whole puzzle.
search random_draws(const puzzle& problem, subproblem sub, row_space rows, std::uint64_t seed);

/// All the subproblems of one listing share the head start.
allowance sorted_head_start(const subproblem& sub);

/// `known` may have the queens of one solution, for the open rows.
search all_sorted(subproblem sub, row_space rows, allowance& head_start, std::span<const square> known = {});

/// The same for a position of any size, and only the boards that follow `after`, if there is one. The queens
/// of the position must be on the board, and fill its topmost open rows.
search all_sorted_from(position& at, const std::optional<board>& after, board_editor& queens, row_space rows,
                       allowance& head_start, step_meter& meter);

}  // namespace nqueens::detail
