#pragma once

#include <nqueens/board.hpp>
#include <nqueens/generator.hpp>
#include <nqueens/puzzle.hpp>

#include "search/step_meter.hpp"

#include <cstddef>

namespace nqueens::detail {

/// Every solution in dictionary order, for at most `line_search::rows_that_fit` open rows. The puzzle's
/// given queens must be free of conflicts. The puzzle and the meter must outlive the generator. The
/// last argument is for the tests to shrink.
generator<board> list_by_lines(const puzzle& problem, step_meter& meter, std::size_t unguided_rows = 16);

}  // namespace nqueens::detail
