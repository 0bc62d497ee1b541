#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nqueens::cli {

/// One line of a grid.
struct grid_row {
    static constexpr char queen = 'Q';
    static constexpr char free = '.';
    static constexpr char blocked = '#';
    static constexpr char empty = ' ';  ///< A spreadsheet cell with nothing in it.

    /// Cells may be adjacent, or separated by spaces, tabs, commas or semicolons.
    static grid_row parse(std::string_view line);

    std::string cells;  ///< One of the four characters above for each.
    std::string fault;  ///< Why the line is no row, if it is none.
    std::size_t line = 0;

    [[nodiscard]] bool has_marks() const noexcept {
        return cells.find_first_not_of(empty) != std::string::npos;
    }
};

}  // namespace nqueens::cli
