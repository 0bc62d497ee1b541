#pragma once

// Random numbers that are the same everywhere; the standard distributions and std::shuffle are not.

#include <cassert>
#include <cstddef>
#include <cstdint>

namespace nqueens::detail {

/// Spreads every bit of the input over the output: the finaliser of SplitMix64 (Steele, Lea, Flood).
/// The digests in saved records depend on it, so it may never change.
constexpr std::uint64_t scramble(std::uint64_t bits) noexcept {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

class random_source {
public:
    constexpr explicit random_source(std::uint64_t seed) noexcept : state_(scramble(seed)) {}

    constexpr std::uint64_t next() noexcept { return scramble(state_ += 0x9e3779b97f4a7c15U); }

    /// A number from 0 to bound - 1.
    constexpr std::size_t below(std::size_t bound) noexcept {
        assert(bound > 0 && bound <= UINT32_MAX);
        return static_cast<std::size_t>(((next() >> 32U) * bound) >> 32U);
    }

private:
    std::uint64_t state_;
};

}  // namespace nqueens::detail
