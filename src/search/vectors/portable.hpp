#pragma once

// For any processor: the compiler maps the vectors to what it has, and packing is scalar stores.

#include "search/vectors/instruction_set.hpp"

namespace nqueens::detail {
namespace {

struct portable {
    using word = std::uint32_t;
    using words [[gnu::vector_size(16)]] = word;
    using ints [[gnu::vector_size(16)]] = std::int32_t;
    using floats [[gnu::vector_size(16)]] = float;

    static constexpr std::size_t lanes = 4;

    static std::uint32_t shift_by(std::uint32_t bits) { return bits; }

    /// As a float, bit c has the exponent 127 + c, and 127 is -1 modulo 32.
    static words bit_index(words values) {
        const auto as_float = __builtin_convertvector(__builtin_bit_cast(ints, values), floats);
        return ((__builtin_bit_cast(words, as_float) >> 23U) + 1U) & 31U;
    }

    struct selection {
        std::array<std::size_t, lanes> offsets;
        std::size_t count;

        // A dropped lane is stored too, and then overwritten by the next.
        void store(std::uint32_t* to, words values) const {
            for (std::size_t lane = 0; lane < lanes; ++lane) to[offsets[lane]] = values[lane];
        }
    };

    static selection select_nonzero(words values) {
        const ints dropped = values == 0;  // -1 where true.
        selection kept{};
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            kept.offsets[lane] = kept.count;
            kept.count += static_cast<std::size_t>(dropped[lane] + 1);
        }
        return kept;
    }
};

}  // namespace

}  // namespace nqueens::detail
