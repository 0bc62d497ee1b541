#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

namespace nqueens::detail {

/// Squares of one row: bit c stands for column c.
using row_mask = std::uint32_t;

inline constexpr int row_mask_width = 32;

constexpr row_mask first_columns(int count) noexcept {
    assert(count >= 0 && count <= row_mask_width);
    return static_cast<row_mask>((std::uint64_t{1} << count) - 1);
}

constexpr row_mask column_bit(int column) noexcept {
    assert(column >= 0 && column < row_mask_width);
    return row_mask{1} << column;
}

constexpr int column_of(row_mask single_square) noexcept {
    assert(std::has_single_bit(single_square));
    return std::countr_zero(single_square);
}

/// Removes the leftmost square, which is the lowest bit, and returns it.
constexpr row_mask pop_lowest(row_mask& squares) noexcept {
    assert(squares != 0);
    const row_mask lowest = squares & (0U - squares);
    squares ^= lowest;
    return lowest;
}

}  // namespace nqueens::detail
