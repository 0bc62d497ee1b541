#pragma once

// Each kind of listing. The order must be `lexicographic` or `any`. What is given by reference
// must outlive the generator.

#include <nqueens/puzzle.hpp>
#include <nqueens/solutions.hpp>

#include "search/step_meter.hpp"

namespace nqueens::detail {

generator<board> every_solution(const puzzle& problem, const search_options& options, step_meter& meter);

/// The canonical solution of each class, for an empty board.
generator<board> every_class(const puzzle& empty, const search_options& options, step_meter& meter);

}  // namespace nqueens::detail
