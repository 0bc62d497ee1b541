#pragma once

// Each kind of listing, in an order that `order_for` gave. What is given by reference
// must outlive the generator.

#include <nqueens/puzzle.hpp>
#include <nqueens/solutions.hpp>

#include "search/step_meter.hpp"

namespace nqueens::detail {

class route;

/// What this order comes to for this puzzle. That is never `order::automatic`, and it is `order::resumable`
/// only where that differs from dictionary order.
order order_for(const puzzle& problem, order wanted);

using listing = generator<board>(const puzzle& problem, const search_options& options, step_meter& meter);

/// In dictionary order at any size, or in any order.
generator<board> every_solution(const puzzle& problem, const search_options& options, step_meter& meter);

/// The same for the canonical solution of each class, of an empty board.
generator<board> every_class(const puzzle& empty, const search_options& options, step_meter& meter);

/// `every_solution` in dictionary order, for a caller who has the puzzle's route already.
generator<board> every_solution_sorted(route& router, const search_options& options);

/// `every_solution` and `every_class` in the resumable order.
generator<board> every_solution_resumably(const puzzle& problem, const search_options& options,
                                          step_meter& meter);
generator<board> every_class_resumably(const puzzle& empty, const search_options& options, step_meter& meter);

}  // namespace nqueens::detail
