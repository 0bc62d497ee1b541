#pragma once

#include <bit>
#include <cstdint>

namespace nqueens::detail {

/// A key that orders by the first number, which is not negative, and then by the second, its low half.
constexpr std::uint64_t ranked(float first, std::uint32_t second) noexcept {
    return std::uint64_t{std::bit_cast<std::uint32_t>(first)} << 32U | second;
}

}  // namespace nqueens::detail
