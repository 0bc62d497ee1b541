#pragma once

#include <nqueens/board.hpp>
#include <nqueens/square.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

namespace nqueens::detail {

/// One of the eight rotations and reflections of a board: up to three reflections, in this order.
struct orientation {
    bool transposed = false;
    bool upside_down = false;
    bool mirrored = false;

    [[nodiscard]] constexpr square apply(square at, int n) const noexcept {
        if (transposed) std::swap(at.row, at.column);
        return {upside_down ? n - 1 - at.row : at.row, mirrored ? n - 1 - at.column : at.column};
    }

    [[nodiscard]] constexpr orientation inverse() const noexcept {
        return transposed ? orientation{true, mirrored, upside_down} : *this;
    }

    friend constexpr bool operator==(const orientation&, const orientation&) = default;
};

inline constexpr std::array<orientation, 8> all_orientations{{
    {false, false, false},
    {false, false, true},
    {false, true, false},
    {false, true, true},
    {true, false, false},
    {true, false, true},
    {true, true, false},
    {true, true, true},
}};

/// Bit i stands for `all_orientations[i]`.
using orientation_set = std::uint8_t;

inline constexpr orientation_set every_orientation = UINT8_MAX;

constexpr bool contains(orientation_set set, std::size_t index) noexcept { return (set >> index & 1) != 0; }

/// The eight images of a board with one queen in each column, by their index in `all_orientations`. Each is
/// one of four lists of columns, or its mirror image. It keeps its one buffer from board to board.
class board_images {
public:
    void load(const board& queens);

    /// Which of these orientations gives the first image in dictionary order; of equals, the first.
    [[nodiscard]] std::size_t least(orientation_set candidates) const noexcept;

    void write(std::size_t index, std::span<int> columns) const noexcept {
        const int* const from = unmirrored(index);
        // The odd ones are mirrored. That is n - 1 - column, which is ~column + n.
        const int flip = -static_cast<int>(index % 2);
        const int shift = flip & static_cast<int>(size_);
        in_chunks(from, columns.size(), [=](std::size_t row, auto chunk) {
            for (int& column : chunk) column = (column ^ flip) + shift;
            std::memcpy(columns.data() + row, chunk.data(), sizeof chunk);
        });
    }

private:
    /// Hands out copies of the columns, four at a time, which is one vector. The last four may overlap
    /// others.
    template <std::invocable<std::size_t, std::array<int, 4>> Use>
    static void in_chunks(const int* columns, std::size_t n, Use use) noexcept {
        const auto four_at = [=](std::size_t row) {
            return std::array{columns[row], columns[row + 1], columns[row + 2], columns[row + 3]};
        };
        if (n < 4) {
            for (std::size_t row = 0; row < n; ++row) use(row, std::array{columns[row]});
            return;
        }
        for (std::size_t row = 0; row + 4 < n; row += 4) use(row, four_at(row));
        use(n - 4, four_at(n - 4));
    }

    [[nodiscard]] const int* unmirrored(std::size_t index) const noexcept {
        return lists_.data() + index / 2 * size_;
    }

    std::size_t size_ = 0;
    std::vector<int> lists_;
};

}  // namespace nqueens::detail
