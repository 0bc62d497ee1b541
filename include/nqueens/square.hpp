#pragma once

#include <nqueens/config.hpp>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace nqueens {

/// Rows and columns count from 0, with row 0 on top. Squares compare in reading order.
struct square {
    int row = 0;
    int column = 0;

    friend constexpr std::strong_ordering operator<=>(const square&, const square&) = default;
};

}  // namespace nqueens

template <>
struct std::hash<nqueens::square> {
    constexpr std::size_t operator()(nqueens::square at) const noexcept {
        // 2^64 over the golden ratio spreads the rows across the whole word.
        return static_cast<std::size_t>(static_cast<std::uint64_t>(at.row) * 0x9E37'79B9'7F4A'7C15 +
                                        static_cast<std::uint64_t>(at.column));
    }
};
