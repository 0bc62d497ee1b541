#pragma once

#include <nqueens/config.hpp>

#include <compare>
#include <concepts>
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

// A partial specialisation, so that a program's own comes first.
template <std::same_as<nqueens::square> Square>
struct std::hash<Square> {  // NOLINT(*-std-namespace-modification): the concept names our type.
    constexpr std::size_t operator()(Square at) const noexcept {
        // 2^64 over the golden ratio spreads the rows across the whole word.
        return static_cast<std::size_t>(static_cast<std::uint64_t>(at.row) * 0x9E37'79B9'7F4A'7C15 +
                                        static_cast<std::uint64_t>(at.column));
    }
};
