#pragma once

#include <nqueens/square.hpp>

#include "model/bits.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace nqueens::detail {

/// Squares of one column: bit r stands for row r.
using column_mask = std::uint32_t;

inline constexpr std::size_t upper_half = 0;
inline constexpr std::size_t lower_half = 1;

// A square is on rising diagonal number row + column, and on falling diagonal number row + (n - 1 - column).
inline constexpr std::uint32_t rising_direction = 0;
inline constexpr std::uint32_t falling_direction = 1;

/// What is left to solve on a board of up to 32 columns, with a boundary between its upper and lower rows.
struct split_board {
    /// Closes the queen's row and column, and takes the squares that it attacks out of the other columns.
    void place(square queen) noexcept;
    void block(square at) noexcept { free[at.column] &= ~column_bit(at.row); }

    [[nodiscard]] column_mask rows_of(std::size_t half) const noexcept {
        return open_rows & (half == upper_half ? first_columns(boundary) : ~first_columns(boundary));
    }

    [[nodiscard]] int height_of(std::size_t half) const noexcept { return std::popcount(rows_of(half)); }
    [[nodiscard]] int first_row_of(std::size_t half) const noexcept {
        return std::countr_zero(rows_of(half));
    }
    [[nodiscard]] int last_row_of(std::size_t half) const noexcept {
        return row_mask_width - 1 - std::countl_zero(rows_of(half));
    }

    /// The most rows that a half spans, from its first open row to its last.
    [[nodiscard]] int greatest_span() const noexcept;

    /// The open columns in which only this half has free squares.
    [[nodiscard]] row_mask columns_only_for(std::size_t half) const noexcept;

    /// The open columns in which both halves have free squares.
    [[nodiscard]] row_mask undecided_columns() const noexcept;

    /// In how many ways the open columns can be dealt, such that each half gets one for each of its open
    /// rows.
    [[nodiscard]] double dealings() const noexcept;

    /// The open columns. Those that only one half can use come first, and then the others from the middle
    /// outward.
    [[nodiscard]] std::vector<int> dealing_order() const;

    int size = 0;
    int boundary = 0;  ///< The first row of the lower half.
    column_mask open_rows = 0;
    row_mask open_columns = 0;
    std::array<column_mask, row_mask_width> free{};  ///< By column.
};

}  // namespace nqueens::detail
