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

/// A square block with a mark in every cell, some of them free, and only a margin around it. Where
/// free squares are written out, the empty cells cannot be part of the board.
std::optional<area> written_out_block(std::span<const grid_row> marked, std::size_t top) {
    const std::string& first = marked.front().cells;
    const area block{top, first.find_first_not_of(grid_row::empty), marked.size()};
    const auto fills_block = [&](const grid_row& row) {
        const std::string_view marks = trim(row.cells, " ");
        return row.cells.find_first_not_of(grid_row::empty) == block.left && marks.size() == block.size &&
               marks.find(grid_row::empty) == std::string_view::npos;
    };
    const auto has_free_mark = [](const grid_row& row) {
        return row.cells.find(grid_row::free) != std::string::npos;
    };
    const bool found = 2 * block.size > first.size() && std::ranges::all_of(marked, fills_block) &&
                       std::ranges::any_of(marked, has_free_mark);
    return found ? std::optional(block) : std::nullopt;
}

std::optional<area> find_board(std::span<const grid_row> rows) {
    const std::size_t width = rows.front().cells.size();
    std::size_t top = 0;
    std::size_t bottom = rows.size();
    while (top < bottom && !rows[top].has_marks()) ++top;
    while (top < bottom && !rows[bottom - 1].has_marks()) --bottom;
    if (top < bottom) {
        if (const auto block = written_out_block(rows.subspan(top, bottom - top), top)) return block;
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
    const auto has_empty_cell = [](const grid_row& row) {
        return row.cells.find(grid_row::empty) != std::string::npos;
    };
    return "the grid has " + counted(rows.size(), "row") + " of " +
           counted(rows.front().cells.size(), "cell") + ", but a board must be square" +
           (std::ranges::any_of(rows, has_empty_cell)
                ? " (empty cells count: write . in the free ones to show where the board is)"
                : "");
}

}  // namespace nqueens::cli
