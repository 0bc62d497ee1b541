#pragma once

#include <nqueens/board.hpp>
#include <nqueens/square.hpp>

#include <algorithm>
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
        if (!all_orientations[index].mirrored) {
            std::copy_n(from, columns.size(), columns.data());
            return;
        }
        const int last = static_cast<int>(size_) - 1;
        in_chunks(from, columns.size(),
                  [=](std::size_t row, auto chunk) { store(columns.data() + row, last - chunk); });
    }

    /// All eight images at once, which is twice as fast as `load` and eight calls of `write`. Each image has
    /// room for the board's columns.
    static void write_all(const board& queens,
                          const std::array<int*, all_orientations.size()>& images) noexcept;

private:
    using four_columns [[gnu::vector_size(4 * sizeof(int))]] = int;

    /// Hands out the columns four at a time, as a vector. The last four may overlap the four before. A board
    /// that is too small for that is handed out one column at a time.
    template <std::invocable<std::size_t, four_columns> Use>
    static void in_chunks(const int* columns, std::size_t n, Use use) noexcept {
        const auto four_at = [=](std::size_t row) {
            four_columns chunk;
            std::memcpy(&chunk, columns + row, sizeof chunk);
            return chunk;
        };
        if (n < 4) {
            for (std::size_t row = 0; row < n; ++row) use(row, columns[row]);
            return;
        }
        for (std::size_t row = 0; row + 4 < n; row += 4) use(row, four_at(row));
        use(n - 4, four_at(n - 4));
    }

    static void store(int* start, int column) noexcept { *start = column; }
    static void store(int* start, four_columns chunk) noexcept { std::memcpy(start, &chunk, sizeof chunk); }
    static void store_reversed(int* end, int column) noexcept { end[-1] = column; }

    static void store_reversed(int* end, four_columns chunk) noexcept {
        store(end - 4, four_columns{chunk[3], chunk[2], chunk[1], chunk[0]});
    }

    [[nodiscard]] const int* unmirrored(std::size_t index) const noexcept {
        return lists_.data() + index / 2 * size_;
    }

    std::size_t size_ = 0;
    std::vector<int> lists_;
};

}  // namespace nqueens::detail
