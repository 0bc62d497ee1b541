#pragma once

// Each kind of listing, in an order that `order_for` gave. What is given by reference
// must outlive the generator.

#include <nqueens/puzzle.hpp>
#include <nqueens/solutions.hpp>

#include "search/step_meter.hpp"

namespace nqueens::detail {

/// The order asked for, with `order::automatic` replaced by what it means for this puzzle.
order order_for(const puzzle& problem, const search_options& options);

generator<board> every_solution(const puzzle& problem, const search_options& options, step_meter& meter);

/// The canonical solution of each class, for an empty board.
generator<board> every_class(const puzzle& empty, const search_options& options, step_meter& meter);

}  // namespace nqueens::detail
