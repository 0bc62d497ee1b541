#include "search/lines/bitboard_layout.hpp"

#include <nqueens/detail/square_set.hpp>

#include <cassert>
#include <climits>
#include <numeric>

namespace nqueens::detail {
namespace {

/// What a diagonal leaves free in each row, as it enters the board, crosses it and leaves it.
consteval auto diagonal_table(bool is_rising) noexcept {
    constexpr std::size_t side = bitboard_layout::side;
    std::array<std::uint64_t, 3 * side> table{};
    table.fill(UINT64_MAX);
    for (std::size_t step = 0; step < side; ++step)
        table[side + step] ^= std::uint64_t{1} << (is_rising ? side - 1 - step : step);
    return table;
}

}  // namespace

constinit const bitboard_layout::table bitboard_layout::falling_table = diagonal_table(false);
constinit const bitboard_layout::table bitboard_layout::rising_table = diagonal_table(true);

bitboard_layout::bitboard_layout(const remainder& start)
    : is_compact_(start.size > int{side}),
      height_(is_compact_ ? start.rows.size() : static_cast<std::size_t>(start.size)) {
    assert(height_ <= side);
    height_ = (height_ + words_per_vector - 1) / words_per_vector * words_per_vector;
    if (!is_compact_) {
        std::iota(rows_.begin(), rows_.end(), 0);
        columns_ = rows_;
        return;
    }

    rows_.fill(INT_MAX);
    columns_.fill(INT_MAX);
    std::ranges::copy(start.rows, rows_.begin());
    std::ranges::copy(start.columns, columns_.begin());

    // Only the diagonals that hold a free square get masks. The set numbers them as they come.
    square_set diagonals;
    mask_starts_.resize(height_ * side);
    for (const square at : start.squares) {
        const std::uint32_t row = word_of(at.row);
        const std::uint32_t column = bit_of(at.column);
        const auto add_to_diagonal = [&](int slope) {
            const std::size_t first = height_ * diagonals.insert({slope, at.column + slope * at.row});
            if (first == masks_.size()) masks_.resize(first + height_, ~word{0});
            masks_[first + row] ^= word{1} << column;
            return static_cast<std::uint32_t>(first);
        };
        mask_starts_[row * side + column] = {add_to_diagonal(-1), add_to_diagonal(+1)};
    }
}

}  // namespace nqueens::detail
