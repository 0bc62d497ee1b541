#pragma once

// All code after this header may run only once the processor is known to have avx512f, avx512vl and popcnt.

#include "search/vectors/instruction_set.hpp"

#include <immintrin.h>

#if __clang_major__ >= 18 && __clang_major__ <= 21 && \
    !defined(__apple_build_version__)  // These name the width too.
#pragma clang attribute push(__attribute__((target("avx512f,avx512vl,evex512,popcnt"))), apply_to = function)
#elif defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx512f,avx512vl,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx512f,avx512vl,popcnt")
#endif

namespace nqueens::detail {
namespace {

struct avx512 {
    using word = std::uint32_t;
    using words [[gnu::vector_size(64)]] = word;
    using ints [[gnu::vector_size(64)]] = std::int32_t;
    using floats [[gnu::vector_size(64)]] = float;

    // Not `words{} + bits`: GCC sees through that, and reloads a scalar count for every shift.
    static words shift_by(std::uint32_t bits) {
        return __builtin_bit_cast(words, _mm512_set1_epi32(static_cast<int>(bits)));
    }

    /// As a float, bit c has the exponent 127 + c, and 127 is -1 modulo 32.
    static words bit_index(words values) {
        const auto as_float = __builtin_convertvector(__builtin_bit_cast(ints, values), floats);
        return ((__builtin_bit_cast(words, as_float) >> 23U) + 1U) & 31U;
    }

    struct selection {
        __mmask16 lanes;
        std::size_t count;

        // Packing into a register and storing all of it beats the instruction that packs into memory.
        void store(std::uint32_t* to, words values) const {
            const auto unpacked = __builtin_bit_cast(__m512i, values);
            _mm512_storeu_si512(to, _mm512_mask_compress_epi32(unpacked, lanes, unpacked));
        }
    };

    static selection select_nonzero(words values) {
        const auto tested = __builtin_bit_cast(__m512i, values);
        const __mmask16 lanes = _mm512_test_epi32_mask(tested, tested);
        return {lanes, static_cast<std::size_t>(_mm_popcnt_u32(lanes))};
    }
};

}  // namespace

}  // namespace nqueens::detail
