#pragma once

#include <nqueens/square.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace nqueens::detail {

/// A bit for each of some lines. With std::vector<bool>, random boards take a third longer.
class line_bits {
public:
    explicit line_bits(std::size_t count) : words_(count / word_bits + 1) {}

    /// 1 or 0, so that several answers can be combined without a branch.
    [[nodiscard]] std::uint64_t operator[](std::size_t line) const noexcept {
        return (words_[line / word_bits] >> (line % word_bits)) & 1U;
    }

    void set(std::size_t line) noexcept { words_[line / word_bits] |= bit_of(line); }
    void reset(std::size_t line) noexcept { words_[line / word_bits] &= ~bit_of(line); }
    void clear() noexcept { std::ranges::fill(words_, 0); }

private:
    static constexpr std::size_t word_bits = 64;

    static std::uint64_t bit_of(std::size_t line) noexcept { return std::uint64_t{1} << (line % word_bits); }

    std::vector<std::uint64_t> words_;
};

/// A flag for each diagonal that holds a queen. Along a rising diagonal row + column is constant, and along a
/// falling one column - row:
///
///     rising       falling, plus n - 1
///     0 1 2        2 3 4
///     1 2 3        1 2 3
///     2 3 4        0 1 2
class attacked_diagonals {
public:
    explicit attacked_diagonals(std::size_t n) : n_(n), rising_(2 * n), falling_(2 * n) {}

    /// The answer cannot be predicted, so this has no branch.
    [[nodiscard]] bool attack(square target) const noexcept {
        return (rising_[rising(target)] | falling_[falling(target)]) != 0;
    }

    void add(square queen) noexcept {
        rising_.set(rising(queen));
        falling_.set(falling(queen));
    }

    void remove(square queen) noexcept {
        rising_.reset(rising(queen));
        falling_.reset(falling(queen));
    }

    void clear() noexcept {
        rising_.clear();
        falling_.clear();
    }

private:
    static std::size_t column(square at) noexcept { return static_cast<std::size_t>(at.column); }
    static std::size_t rising(square at) noexcept { return column(at) + static_cast<std::size_t>(at.row); }

    [[nodiscard]] std::size_t falling(square at) const noexcept {
        return column(at) + n_ - 1 - static_cast<std::size_t>(at.row);
    }

    std::size_t n_;
    line_bits rising_;
    line_bits falling_;
};

/// The same, with a flag for each column too.
class attacked_lines {
public:
    explicit attacked_lines(std::size_t n) : columns_(n), diagonals_(n) {}

    [[nodiscard]] bool attack(square target) const noexcept {
        return columns_[static_cast<std::size_t>(target.column)] + std::uint64_t{diagonals_.attack(target)} >
               0;
    }

    void add(square queen) noexcept {
        columns_.set(static_cast<std::size_t>(queen.column));
        diagonals_.add(queen);
    }

    void remove(square queen) noexcept {
        columns_.reset(static_cast<std::size_t>(queen.column));
        diagonals_.remove(queen);
    }

private:
    line_bits columns_;
    attacked_diagonals diagonals_;
};

/// Whether two queens share a row, a column or a diagonal.
constexpr bool attack_each_other(square a, square b) noexcept {
    return a.row == b.row || a.column == b.column || a.row + a.column == b.row + b.column ||
           a.row - a.column == b.row - b.column;
}

}  // namespace nqueens::detail
