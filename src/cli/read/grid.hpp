#pragma once

// Puts rows together into grids and matrices.

#include "read/board_series.hpp"
#include "read/grid_row.hpp"
#include "read/lists.hpp"

#include <optional>
#include <span>
#include <utility>

namespace nqueens::cli {

inline bool has_free_cell(const grid_row& row) { return holds_any(row.cells, ". 0"); }

struct area {
    std::size_t top = 0;
    std::size_t left = 0;
    std::size_t size = 0;
};

/// A spreadsheet may add empty rows and columns around a board. They are dropped if only one board can
/// result.
inline std::optional<area> find_board(std::span<const grid_row> rows) {
    const std::size_t width = rows[0].cells.size();
    std::size_t top = rows.size();
    std::size_t bottom = top;
    std::size_t left = width;
    std::size_t right = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (holds_only(rows[index].cells, " ")) continue;
        top = std::min(top, index);
        bottom = index + 1;
        left = std::min(left, rows[index].cells.find_first_not_of(' '));
        right = std::max(right, rows[index].cells.find_last_not_of(' ') + 1);
    }
    // Where free squares are written out, the empty cells around them are a margin. With holes in the
    // square, those cells might be free squares too.
    const auto marked = rows.subspan(top, bottom - top);
    if (const std::size_t size = marked.size(); size > 1 && size < width && left + size == right) {
        const auto has_hole = [&](const grid_row& row) {
            return contains(row.cells.substr(left, size), " ");
        };
        const auto has_dot = [](const grid_row& row) { return contains(row.cells, "."); };
        if (std::ranges::none_of(marked, has_hole) && std::ranges::any_of(marked, has_dot))
            return area{top, left, size};
        if (std::ranges::all_of(marked, has_dot)) return std::nullopt;
    }
    if (rows.size() < width) return std::nullopt;
    const std::size_t highest_start = std::max(bottom, width) - width;
    const std::size_t lowest_start = std::min(top, rows.size() - width);
    return highest_start == lowest_start ? std::optional(area{highest_start, 0, width}) : std::nullopt;
}

/// The board in some rows of equal width, if they make one.
inline std::optional<layout> from_rows(std::span<const grid_row> rows) {
    const std::optional<area> found = find_board(rows);
    if (!found) return std::nullopt;
    layout board{notation::grid, rows[found->top].line, static_cast<int>(found->size)};
    board.queens.reserve(found->size);
    for (int row = 0; row < board.size; ++row) {
        const std::string_view cells = std::string_view(rows[found->top + row].cells).substr(found->left);
        for (int column = 0; column < board.size; ++column) {
            if (cells[column] == '.') continue;
            if (is_one_of(cells[column], "Q1!")) board.queens.push_back({row, column});
            if (is_one_of(cells[column], "#!")) board.blocked.push_back({row, column});
        }
    }
    // With no free square in sight, the spaces may be the free squares, unless all the queens are there.
    const bool is_complete = board.size > 3 && board.queens.size() == found->size;
    if (!is_complete && std::ranges::none_of(rows, has_free_cell) &&
        std::ranges::any_of(rows, &grid_row::has_gaps))
        return std::nullopt;
    return board;
}

/// Says why the rows make no board.
inline std::string describe_shape(std::span<const grid_row> rows) {
    const std::size_t width = rows[0].cells.size();
    const std::string advice = "write . for every free square";
    if (std::ranges::none_of(rows, has_free_cell)) return "spaces are not squares: " + advice;
    const std::string shape = std::string(rows[0].is_digits() ? "this 0/1 matrix" : "this grid") + " has " +
                              counted(rows.size(), "row") + " of " + counted(width, "cell");
    if (rows.size() == width) return shape + ", but its empty edges might be a margin: " + advice;
    return shape + ", but a board must be square" + (holds_any(rows[0].cells, " ") ? ": " + advice : "");
}

inline std::string describe_misfit(const grid_row& first, const grid_row& row) {
    if (!has_free_cell(first) && !has_free_cell(row)) return describe_shape({&row, 1});
    if (row.cells.size() == first.cells.size()) return "this row mixes digits with the marks of a grid";
    return "ragged rows: this one has " + counted(row.cells.size(), "cell") + ", but the first has " +
           std::to_string(first.cells.size());
}

class grid_builder {
public:
    grid_builder(const text_input& input, board_series& boards) : input_(&input), boards_(&boards) {}

    void add_row(grid_row row) {
        const bool fits =
            rows_.empty() || (row.cells.size() == width() && row.is_digits() == rows_[0].is_digits());
        // "----" or ",,," is a row only if the grid is as wide, and "----" only if the grid needs it.
        const bool is_spare = (row.is_filler() && !fits) || (row.is_stroke && drawn_ == width());
        if (is_spare && is_open()) return pause();
        if (!fits && is_open()) input_->fail_at(row.line, describe_misfit(rows_[0], row));
        if (is_spare) pause();
        if (!fits) clear();
        drawn_ += row.is_filler() ? 0 : 1;
        rows_.push_back(std::move(row));
        if (rows_.size() > width() + tallest_margin) close();
    }

    /// Three or more 0s and 1s wait as a row of a matrix. Below a list of columns they must have just one 1.
    void add_numbers(std::span<const int> numbers, std::size_t line) {
        const bool are_bits = std::ranges::all_of(numbers, [](int bit) { return bit == 0 || bit == 1; });
        const bool is_below_list = boards_->last().format == notation::columns;
        if (numbers.size() > 2 && are_bits && (!is_below_list || std::ranges::count(numbers, 1) == 1)) {
            grid_row row{line};
            for (const int bit : numbers) row.cells += numerals[bit];
            return add_row(std::move(row));
        }
        if (is_open() && !has_drawing() && width() == numbers.size() && drawn_ != width())
            add_rows_as_columns();
        add_board(from_columns(*input_, line, numbers));
    }

    /// A board in another format ends the grid above it. Empty rows there are no board.
    void add_board(layout found) {
        is_open() ? close() : clear();
        boards_->add(std::move(found));
    }

    /// At an empty or ruled line, which ends a grid only if that is whole.
    void pause() {
        if (rows_.empty() || std::exchange(rows_tried_, rows_.size()) == rows_.size()) return;
        if (drawn_ == width()) std::erase_if(rows_, [](const grid_row& row) { return row.is_stroke; });
        // Rows without marks are a board only among grids, and a lone # or - never is.
        const bool is_among_grids = boards_->count() == 0 || boards_->last().format == notation::grid;
        if (!is_open() && (!is_among_grids || width() == 1)) return clear();
        if (auto found = from_rows(rows_)) {
            clear();
            boards_->add(*std::move(found));
        }
    }

    /// Ends the grid, or fails.
    void close() {
        pause();
        if (!is_open()) return clear();
        if (!are_lists()) input_->fail_at(rows_[0].line, describe_shape(rows_));
        add_rows_as_columns();
    }

    [[nodiscard]] bool is_open() const noexcept { return drawn_ > 0; }
    [[nodiscard]] bool has_drawing() const noexcept { return is_open() && !rows_[0].is_digits(); }
    [[nodiscard]] std::size_t width() const noexcept { return rows_.empty() ? 0 : rows_[0].cells.size(); }

private:
    /// The most empty rows around a board. It bounds the memory that endless rows take.
    static constexpr std::size_t tallest_margin = 1000;

    /// 0s and 1s that make no square are lists of columns, unless they may be the pieces of a good matrix:
    /// rows with one queen each, or a whole matrix on one line.
    [[nodiscard]] bool are_lists() const {
        const auto queens_in = [](const grid_row& row) { return std::ranges::count(row.cells, '1'); };
        const auto queens = queens_in(rows_[0]);
        if (has_drawing() || boards_->last().format == notation::grid) return false;
        if (queens > 3 && std::cmp_equal(queens * queens, width())) return false;
        return rows_.size() == 1 || boards_->last().format == notation::columns ||
               std::ranges::any_of(rows_, [&](const grid_row& row) { return queens_in(row) != 1; });
    }

    void add_rows_as_columns() {
        for (const grid_row& row : rows_) {
            std::vector<int> numbers;
            for (const char cell : row.cells) numbers.push_back(cell - '0');
            boards_->add(from_columns(*input_, row.line, numbers));
        }
        clear();
    }

    void clear() {
        rows_.clear();
        drawn_ = rows_tried_ = 0;
    }

    const text_input* input_;
    board_series* boards_;
    std::vector<grid_row> rows_;
    std::size_t drawn_ = 0;       // The rows that are no filler.
    std::size_t rows_tried_ = 0;  // So that many empty lines cost no more than one.
};

}  // namespace nqueens::cli
