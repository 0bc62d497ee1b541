#pragma once

// What the kernel works on, and how to get one. No instruction set shows here.

#include "model/bits.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace nqueens::detail {

/// The most placements that one pass of the kernel takes.
inline constexpr std::size_t pass_size = 192;

/// How many rows below a new queen must each still have a free square.
inline constexpr std::size_t look_ahead_rows = 5;

/// The 32-bit words of a partial placement, as seen from the row that it fills next.
namespace field {
inline constexpr std::size_t free_columns = 0;
inline constexpr std::size_t rising_diagonals = 1;
inline constexpr std::size_t falling_diagonals = 2;
inline constexpr std::size_t untried = 3;   ///< The free squares of this row not yet tried; never 0.
inline constexpr std::size_t path_low = 4;  ///< The columns chosen so far. Counting leaves these out.
inline constexpr std::size_t path_high = 5;
inline constexpr std::size_t count = 6;
}  // namespace field

using placement = std::array<std::uint32_t, field::count>;

/// The placements waiting at one row. Each is a column of this table, so that a vector load gets
/// the same field of neighbouring placements:
///
///                         0   1   2   3   4   5   6   7   8  ...  size
///     free_columns      [ a   b   c   d   e   f   g   h | i  ...      ]
///     rising_diagonals  [ a   b   c   d   e   f   g   h | i  ...      ]
///     ...                 └──────── one vector ───────┘
struct pool {  // NOLINT(*-member-init): clearing the table would cost more than a small search.
    /// A pool is filled only while it holds less than one pass, stores are whole vectors, and a pass reads
    /// one vector ahead.
    static constexpr std::size_t capacity = 2 * pass_size + 32;

    void push(const placement& added) noexcept {
        for (std::size_t f = 0; f < field::count; ++f) fields[f][size] = added[f];
        ++size;
    }

    [[nodiscard]] placement without_path(std::size_t index) const noexcept {
        return {fields[0][index], fields[1][index], fields[2][index], fields[3][index]};
    }

    alignas(64) std::array<std::array<std::uint32_t, capacity>, field::count> fields;
    std::size_t size = 0;
};

/// What a pass needs to know about its row and those below.
struct row_plan {
    struct row_below {
        row_mask allowed = 0;
        std::uint32_t distance = 0;
    };

    std::array<row_below, look_ahead_rows> ahead{};
    std::size_t rows_ahead = 0;
    row_mask allowed_beyond = 0;  ///< The columns allowed in any row past the look-ahead.

    // The column chosen in this row goes into the path as (column << path_shift) & path_masks[word].
    std::uint32_t path_shift = 0;
    std::array<std::uint32_t, 2> path_masks{};
};

/// One pass: each of the last `pass_size` parents tries one more square. The children that might
/// still lead to a solution join `children`, and parents with nothing left to try are dropped.
using pass_function = void (*)(pool& parents, pool& children, const row_plan& plan);

struct kernel {
    std::string_view name;
    pass_function counting_pass;
    pass_function listing_pass;  ///< Also carries the paths.
};

extern const kernel portable_kernel;
extern const kernel avx2_kernel;    // On x86-64 only.
extern const kernel avx512_kernel;  // On x86-64 only.
extern const kernel neon_kernel;    // On AArch64 only.

/// The kernels that this processor can run, the fastest first. All give the same results.
std::vector<kernel> usable_kernels();

kernel fastest_kernel();

}  // namespace nqueens::detail
