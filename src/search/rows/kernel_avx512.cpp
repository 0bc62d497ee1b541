// Entered only after the processor is known to have avx512f and popcnt.

#ifdef __x86_64__

// All that other files include too comes first, so that none of it is compiled for these instructions.
#include "search/rows/kernel.hpp"

#include <immintrin.h>

#include <concepts>
#include <cstring>

#if __clang_major__ >= 18 && __clang_major__ <= 21 && \
    !defined(__apple_build_version__)  // These name the width too.
#pragma clang attribute push(__attribute__((target("avx512f,evex512,popcnt"))), apply_to = function)
#elif defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx512f,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx512f,popcnt")
#endif

#include "search/rows/vector_pass.hpp"

namespace nqueens::detail {
namespace {

struct avx512 {
    using words [[gnu::vector_size(64)]] = std::uint32_t;
    using ints [[gnu::vector_size(64)]] = std::int32_t;
    using floats [[gnu::vector_size(64)]] = float;

    // Not `words{} + bits`: GCC sees through that, and reloads a scalar count for every shift.
    static words shift_by(std::uint32_t bits) {
        return __builtin_bit_cast(words, _mm512_set1_epi32(static_cast<int>(bits)));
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

constinit const kernel avx512_kernel = make_kernel<avx512>("avx512");

}  // namespace nqueens::detail

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
