#pragma once

// The 16-bit lanes of AVX-512, which only its extension VBMI2 can pack. All code after this header may run
// only once the processor is known to have avx512bw, avx512vbmi2, avx512bitalg and popcnt.

#include "search/vectors/instruction_set.hpp"

#include <immintrin.h>

#if __clang_major__ >= 18 && __clang_major__ <= 21 && \
    !defined(__apple_build_version__)  // These name the width too.
#pragma clang attribute push(__attribute__((target("avx512bw,avx512vbmi2,avx512bitalg,evex512,popcnt"))), \
                             apply_to = function)
#elif defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx512bw,avx512vbmi2,avx512bitalg,popcnt"))), \
                             apply_to = function)
#else
#pragma GCC target("avx512bw,avx512vbmi2,avx512bitalg,popcnt")
#endif

namespace nqueens::detail {
namespace {

struct vbmi2 {
    using word = std::uint16_t;
    using words [[gnu::vector_size(64)]] = word;

    static words shift_by(std::uint32_t bits) {
        return __builtin_bit_cast(words, _mm512_set1_epi16(static_cast<std::int16_t>(bits)));
    }

    /// The index of a bit is the number of bits below it.
    static words bit_index(words values) {
        return __builtin_bit_cast(words, _mm512_popcnt_epi16(__builtin_bit_cast(__m512i, values - 1)));
    }

    struct selection {
        __mmask32 lanes;
        std::size_t count;

        void store(word* to, words values) const {
            const auto unpacked = __builtin_bit_cast(__m512i, values);
            _mm512_storeu_si512(to, _mm512_mask_compress_epi16(unpacked, lanes, unpacked));
        }
    };

    static selection select_nonzero(words values) {
        const auto tested = __builtin_bit_cast(__m512i, values);
        const __mmask32 lanes = _mm512_test_epi16_mask(tested, tested);
        return {lanes, static_cast<std::size_t>(_mm_popcnt_u32(lanes))};
    }
};

}  // namespace

}  // namespace nqueens::detail
