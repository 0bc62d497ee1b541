#pragma once

// What the parts of the reader share while they read one file.

#include "read/board_series.hpp"
#include "read/grid.hpp"
#include "read/parameters.hpp"
#include "read/text_input.hpp"

#include <string_view>

namespace nqueens::cli {

inline constexpr std::string_view second_puzzle = "a second puzzle starts here, but a file holds only one";

struct file_state {
    [[nodiscard]] bool has_data() const {
        return boards.count() > 0 || boards.stated() || !given.empty() || grid.is_open();
    }

    /// Whether the last board had this format.
    [[nodiscard]] bool is_below(notation format) const { return boards.last().format == format; }

    text_input& input;
    bool wants_puzzle;  ///< True for `list` and `count`, and false for `check`.
    board_series boards;
    grid_builder grid{input, boards};
    parameters given{input, 1};  ///< Those that stand outside a JSON object.
};

}  // namespace nqueens::cli
