#pragma once

// Which bit of which word stands for a square, and which bits a queen attacks along its diagonals.
//
// On a board of up to 64 columns, row r is word r and column c is bit c. A diagonal moves one column with
// each row, so its masks are a window on one fixed table:
//
//     table      ... 0  0  1  2  4  8  16 ...
//     rows 0-3         [0  1  2  4]             the falling diagonal through row 1, column 0
//
// On a larger board, only the open rows and columns get a word or a bit. The diagonals are then no longer
// straight, so each gets masks of its own.

#include <nqueens/square.hpp>

#include "search/remainder.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace nqueens::detail {

class bitboard_layout {
public:
    using word = std::uint64_t;

    static constexpr std::uint32_t side = 64;
    static constexpr std::size_t words_per_vector = 4;

    /// There must be at most `side` open rows.
    explicit bitboard_layout(const remainder& start);

    /// The number of words in use, rounded up to whole vectors.
    [[nodiscard]] std::size_t height() const noexcept { return height_; }

    /// The number of words in the masks that were made for this remainder.
    [[nodiscard]] std::size_t mask_words() const noexcept { return masks_.size(); }

    /// The word of an open row, and the bit of an open column.
    [[nodiscard]] std::uint32_t word_of(int row) const noexcept { return index_in(rows_, row); }
    [[nodiscard]] std::uint32_t bit_of(int column) const noexcept { return index_in(columns_, column); }

    [[nodiscard]] square square_at(std::uint32_t row, std::uint32_t column) const noexcept {
        return {rows_[row], columns_[column]};
    }

    /// For each diagonal through a free square, `height()` words: the bits that are not on that diagonal.
    [[nodiscard]] std::array<const word*, 2> off_diagonals(std::uint32_t row,
                                                           std::uint32_t column) const noexcept {
        if (!is_compact_)
            return {&falling_table[side + column - row], &rising_table[2 * side - 1 - column - row]};
        const auto [falling, rising] = mask_starts_[row * side + column];
        return {&masks_[falling], &masks_[rising]};
    }

private:
    using line_numbers = std::array<int, side>;
    using table = std::array<word, std::size_t{3} * side>;

    static const table falling_table;
    static const table rising_table;

    [[nodiscard]] std::uint32_t index_in(const line_numbers& lines, int line) const noexcept {
        if (!is_compact_) return static_cast<std::uint32_t>(line);
        return static_cast<std::uint32_t>(std::ranges::lower_bound(lines, line) - lines.begin());
    }

    bool is_compact_;
    std::size_t height_;
    line_numbers rows_{};
    line_numbers columns_{};
    std::vector<word> masks_;
    std::vector<std::array<std::uint32_t, 2>> mask_starts_;  // For each square, in `masks_`.
};

}  // namespace nqueens::detail
