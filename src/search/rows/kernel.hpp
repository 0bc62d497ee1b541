#pragma once

// What the kernel works on, and how to get one. No instruction set shows here.

#include "model/bits.hpp"
#include "search/vectors/instruction_set.hpp"

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

namespace nqueens::detail {

/// The most placements that one pass of the kernel takes. It decides the order of unsorted boards, so it must
/// not depend on the kernel or on the width of a lane.
inline constexpr std::size_t pass_size = 192;

/// How many rows below a new queen must each still have a free square.
inline constexpr std::size_t look_ahead_rows = 5;

/// The words of a partial placement, as seen from the row that it fills next.
namespace field {
inline constexpr std::size_t free_columns = 0;
inline constexpr std::size_t rising_diagonals = 1;
inline constexpr std::size_t falling_diagonals = 2;
inline constexpr std::size_t untried = 3;  ///< The free squares of this row not yet tried; never 0.
inline constexpr std::size_t path = 4;     ///< The first word of the path. Counting leaves the path out.
}  // namespace field

using placement = std::array<row_mask, field::path>;

/// A listing carries a path with each placement: the number of its subtree, and the columns chosen so far.
/// Each column has a slot. Slot 0 is for the last row but one, slot 1 for the row above that, and so on.
///
///     32-bit lanes    [ subtree  10  9  8  7  6 ] [ 5  4  3  2  1  0 ]
///     16-bit lanes    [ subtree  9  8 ] [ 7  6  5  4 ] [ 3  2  1  0 ]
template <lane Lane>
struct path_layout {
    static constexpr std::size_t columns = std::numeric_limits<Lane>::digits;
    static constexpr std::size_t slot_bits = std::countr_zero(columns);
    static constexpr std::size_t slots_per_word = columns / slot_bits;
    static constexpr std::size_t words = columns == 16 ? 3 : 2;
    static constexpr std::size_t slots = columns == 16 ? 10 : 11;

    static constexpr std::size_t field_of(std::size_t slot) noexcept {
        return field::path + words - 1 - slot / slots_per_word;
    }

    static constexpr std::size_t shift_of(std::size_t slot) noexcept {
        return slot % slots_per_word * slot_bits;
    }
};

constexpr bool fits_narrow_lanes(int size) noexcept {
    return size <= std::numeric_limits<std::uint16_t>::digits;
}

/// The placements waiting at one row. Each is a column of this table, so that a vector load gets
/// the same field of neighbouring placements:
///
///                         0   1   2   3   4   5   6   7   8  ...  size
///     free_columns      [ a   b   c   d   e   f   g   h | i  ...      ]
///     rising_diagonals  [ a   b   c   d   e   f   g   h | i  ...      ]
///     ...                 └──────── one vector ───────┘
///
/// A cell of the table usually holds one field. If `Cell` is twice as wide as `Lane`, the fields share their
/// cells in pairs. That suits AVX2, which can pack a whole vector only in 32-bit units.
template <lane Lane, lane Cell = Lane>
struct pool {  // NOLINT(*-member-init): clearing the table would cost more than a small search.
    static constexpr std::size_t fields_per_cell = std::same_as<Cell, Lane> ? 1 : 2;
    static constexpr std::size_t cells =
        (field::path + path_layout<Lane>::words + fields_per_cell - 1) / fields_per_cell;

    /// A pool is filled only while it holds less than one pass, stores are whole vectors, and a pass reads
    /// one vector ahead.
    static constexpr std::size_t capacity = 2 * pass_size + 32;

    [[nodiscard]] Lane& at(std::size_t f, std::size_t index) noexcept {
        return table[f / fields_per_cell][index * fields_per_cell + f % fields_per_cell];
    }

    [[nodiscard]] const Lane& at(std::size_t f, std::size_t index) const noexcept {
        return table[f / fields_per_cell][index * fields_per_cell + f % fields_per_cell];
    }

    /// A narrow lane drops only falling diagonals that have already left the board.
    void push(const placement& added) noexcept {
        for (std::size_t f = 0; f < added.size(); ++f) at(f, size) = static_cast<Lane>(added[f]);
        ++size;
    }

    [[nodiscard]] placement without_path(std::size_t index) const noexcept {
        return {at(0, index), at(1, index), at(2, index), at(3, index)};
    }

    alignas(64) std::array<std::array<Lane, capacity * fields_per_cell>, cells> table;
    std::size_t size = 0;
};

/// What a pass needs to know about the open rows below its own.
struct row_plan {
    struct row_below {
        row_mask allowed = 0;
        std::uint32_t distance = 0;
    };

    std::size_t rows_below = 0;
    std::array<row_below, look_ahead_rows> ahead{};  ///< The first of those rows.
    bool are_adjacent = true;     ///< Whether the distances of the rows ahead are 1, 2, 3 and so on.
    row_mask allowed_beyond = 0;  ///< The columns allowed in any row past the look-ahead.
};

/// In one pass, each of the last `pass_size` parents tries one more square. The children that might
/// still lead to a solution join `children`, and parents with nothing left to try are dropped.
template <lane Lane, lane Cell = Lane>
struct passes {
    using function = void (*)(pool<Lane, Cell>& parents, pool<Lane, Cell>& children, const row_plan& plan);

    function counting = nullptr;
    function listing = nullptr;  ///< Also carries the paths.
};

struct kernel {
    std::string_view name;
    passes<std::uint32_t> wide;

    /// For boards of up to 16 columns.
    std::variant<passes<std::uint32_t>, passes<std::uint16_t>, passes<std::uint16_t, std::uint32_t>> narrow =
        wide;
};

extern const kernel portable_kernel;
extern const kernel avx2_kernel;    // On x86-64 only.
extern const kernel avx512_kernel;  // On x86-64 only.
extern const kernel neon_kernel;    // On AArch64 only.

/// Narrow passes for the AVX-512 kernel, if the processor also has VBMI2. On x86-64 only.
extern const passes<std::uint16_t> vbmi2_passes;

/// The kernels that this processor can run, the fastest first. All give the same results.
std::vector<kernel> usable_kernels();

kernel fastest_kernel();

/// The first of these kernels, with the narrow passes of the first that has 16-bit lanes. A listing is faster
/// on AVX2's 16-bit lanes than on AVX-512's 32-bit lanes, although a count is not. On a Xeon (Sapphire
/// Rapids), they list 4.0 and 3.3 times as fast as the portable kernel, and count 4.5 and 6.0 times as fast.
kernel for_listing(std::span<const kernel> fastest_first);

kernel fastest_listing_kernel();

}  // namespace nqueens::detail
