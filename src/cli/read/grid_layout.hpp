#pragma once

#include "read/grid_row.hpp"
#include "read/layout.hpp"
#include "read/text_input.hpp"

#include <optional>
#include <span>
#include <string>

namespace nqueens::cli {

/// Fails, naming the line, if the row has a fault or is not as wide as the first.
void check_row(const text_input& input, const grid_row& row, const grid_row& first);

/// The board in some rows of equal width, or nothing if they make none. A spreadsheet may add empty
/// rows and columns around it; those are dropped where there is only one way to do so.
std::optional<layout> grid_layout(std::span<const grid_row> rows);

/// Says why the rows make no board.
std::string describe_shape(std::span<const grid_row> rows);

}  // namespace nqueens::cli
