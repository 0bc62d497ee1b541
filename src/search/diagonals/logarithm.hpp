#pragma once

// Powers of two and their logarithms, to about three digits. The last bits of std::exp2 and std::log2 differ
// between standard libraries. These use only + - *, in a fixed order, so every machine gets the same bits.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>

namespace nqueens::detail {

/// A logarithm to base 2, in fixed point.
using logarithm = std::int32_t;

inline constexpr int logarithm_fraction_bits = 13;
inline constexpr logarithm log_of_two = 1 << logarithm_fraction_bits;

inline constexpr int float_fraction_bits = std::numeric_limits<float>::digits - 1;

/// The result is kept between 2^-30 and 2^30, so that a product of a few stays within the range of a float.
constexpr float power_of(logarithm exponent) noexcept {
    const logarithm bounded = std::clamp(exponent, -30 * log_of_two, 30 * log_of_two);
    const float x = static_cast<float>(bounded & (log_of_two - 1)) / log_of_two;
    const float from_one_to_two = 1 + x - x * (1 - x) * (0.3045F + 0.0782F * x);
    const std::int32_t doublings = bounded >> logarithm_fraction_bits;
    return std::bit_cast<float>(std::bit_cast<std::int32_t>(from_one_to_two) +
                                (doublings << float_fraction_bits));
}

/// The number must be positive.
constexpr logarithm logarithm_of(float number) noexcept {
    // The bits of a float, read as an integer, rise in a straight line from each power of two to the next.
    const std::int32_t straight = std::bit_cast<std::int32_t>(number) - std::bit_cast<std::int32_t>(1.0F);
    const float x =
        static_cast<float>(straight & ((1 << float_fraction_bits) - 1)) / (1 << float_fraction_bits);
    const float bulge = x * (1 - x) * (0.4229F - 0.1592F * x);
    const logarithm rounded_bulge = (static_cast<logarithm>(bulge * (2 * log_of_two)) + 1) / 2;
    return (straight >> (float_fraction_bits - logarithm_fraction_bits)) + rounded_bulge;
}

}  // namespace nqueens::detail
