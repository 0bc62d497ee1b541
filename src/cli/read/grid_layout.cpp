#include "read/grid_layout.hpp"

#include "words.hpp"

#include <algorithm>

namespace nqueens::cli {
namespace {

struct area {
    std::size_t top = 0;
    std::size_t left = 0;
    std::size_t size = 0;
};

/// Where free squares are written out, empty cells around them are a margin and no part of the board.
struct written_block {
    area place;
    bool has_holes = false;
};

/// The marks, if they include free squares and fill a square block, or nearly.
std::optional<written_block> find_written_block(std::span<const grid_row> marked, std::size_t top) {
    std::size_t left = SIZE_MAX;
    std::size_t right = 0;
    std::size_t marks = 0;
    bool has_free_mark = false;
    for (const grid_row& row : marked) {
        left = std::min(left, row.cells.find_first_not_of(grid_row::empty));
        right = std::max(right, row.cells.find_last_not_of(grid_row::empty) + 1);
        marks += row.cells.size() - static_cast<std::size_t>(std::ranges::count(row.cells, grid_row::empty));
        has_free_mark |= row.cells.find(grid_row::free) != std::string::npos;
    }
    const std::size_t size = marked.size();
    if (size < 2 || !has_free_mark || right - left != size || 4 * marks <= 3 * size * size)
        return std::nullopt;
    return written_block{{top, left, size}, marks < size * size};
}

std::optional<area> find_board(std::span<const grid_row> rows) {
    const std::size_t width = rows.front().cells.size();
    std::size_t top = 0;
    std::size_t bottom = rows.size();
    while (top < bottom && !rows[top].has_marks()) ++top;
    while (top < bottom && !rows[bottom - 1].has_marks()) --bottom;
    if (const auto block = find_written_block(rows.subspan(top, bottom - top), top)) {
        // With holes in the block, the empty columns beside it might be free squares too.
        return block->has_holes && block->place.size < width ? std::nullopt : std::optional(block->place);
    }
    if (rows.size() < width) return std::nullopt;

    const std::size_t highest_start = std::max(bottom, width) - width;
    const std::size_t lowest_start = std::min(top, rows.size() - width);
    return highest_start == lowest_start ? std::optional(area{highest_start, 0, width}) : std::nullopt;
}

}  // namespace

void check_row(const text_input& input, const grid_row& row, const grid_row& first) {
    if (!row.fault.empty()) input.fail_at(row.line, row.fault);
    if (row.cells.size() != first.cells.size()) {
        input.fail_at(row.line, "ragged rows: this one has " + counted(row.cells.size(), "cell") +
                                    ", but the first has " + std::to_string(first.cells.size()));
    }
}

std::optional<layout> grid_layout(std::span<const grid_row> rows) {
    const std::optional<area> found = find_board(rows);
    if (!found) return std::nullopt;
    layout board{.size = static_cast<int>(found->size), .line = rows[found->top].line};
    for (int row = 0; row < board.size; ++row) {
        for (int column = 0; column < board.size; ++column) {
            const char cell = rows[found->top + row].cells[found->left + column];
            if (cell == grid_row::queen) board.queens.push_back({row, column});
            if (cell == grid_row::blocked) board.blocked.push_back({row, column});
        }
    }
    return board;
}

std::string describe_shape(std::span<const grid_row> rows) {
    const std::size_t width = rows.front().cells.size();
    const std::string shape = "the grid has " + counted(rows.size(), "row") + " of " + counted(width, "cell");
    const std::string advice = "write . in every free cell to show where the board is";
    if (rows.size() == width) return shape + ", but its empty edges might be a margin: " + advice;
    const auto has_empty_cell = [](const grid_row& row) {
        return row.cells.find(grid_row::empty) != std::string::npos;
    };
    return shape + ", but a board must be square" +
           (std::ranges::any_of(rows, has_empty_cell) ? ": " + advice : "");
}

}  // namespace nqueens::cli
