// Entered only after the processor is known to have avx2 and popcnt.

#ifdef __x86_64__

// All that other files include too comes first, so that none of it is compiled for these instructions.
#include "search/rows/kernel.hpp"

#include <immintrin.h>

#include <concepts>
#include <cstring>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx2,popcnt")
#endif

#include "search/rows/vector_pass.hpp"

namespace nqueens::detail {
namespace {

struct avx2 {
    using words [[gnu::vector_size(32)]] = std::uint32_t;
    using ints [[gnu::vector_size(32)]] = std::int32_t;
    using floats [[gnu::vector_size(32)]] = float;

    // Not `words{} + bits`: GCC sees through that, and reloads a scalar count for every shift.
    static words shift_by(std::uint32_t bits) {
        return __builtin_bit_cast(words, _mm256_broadcastd_epi32(_mm_cvtsi32_si128(static_cast<int>(bits))));
    }

    struct selection {
        __m256i shuffle;
        std::size_t count;

        void store(std::uint32_t* to, words values) const {
            const __m256i packed = _mm256_permutevar8x32_epi32(__builtin_bit_cast(__m256i, values), shuffle);
            std::memcpy(to, &packed, sizeof packed);
        }
    };

    static selection select_nonzero(words values) {
        alignas(32) static constexpr auto shuffles = packing_shuffles<std::uint32_t, 8, 1>();
        const auto dropped =
            static_cast<unsigned>(_mm256_movemask_ps(__builtin_bit_cast(__m256, values == 0)));
        __m256i shuffle;
        std::memcpy(&shuffle, &shuffles[dropped], sizeof shuffle);
        return {shuffle, 8 - static_cast<std::size_t>(_mm_popcnt_u32(dropped))};
    }
};

}  // namespace

constinit const kernel avx2_kernel = make_kernel<avx2>("avx2");

}  // namespace nqueens::detail

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
