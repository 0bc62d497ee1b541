#pragma once

// All code after this header may run only once the processor is known to have avx2 and popcnt.

#include "search/vectors/instruction_set.hpp"

#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx2,popcnt")
#endif

namespace nqueens::detail {
namespace {

template <lane Lane>
struct avx2;

template <>
struct avx2<std::uint32_t> {
    using word = std::uint32_t;
    using words [[gnu::vector_size(32)]] = word;
    using ints [[gnu::vector_size(32)]] = std::int32_t;
    using floats [[gnu::vector_size(32)]] = float;

    // Not `words{} + bits`: GCC sees through that, and reloads a scalar count for every shift.
    static words shift_by(std::uint32_t bits) {
        return __builtin_bit_cast(words, _mm256_broadcastd_epi32(_mm_cvtsi32_si128(static_cast<int>(bits))));
    }

    /// As a float, bit c has the exponent 127 + c, and 127 is -1 modulo 32.
    static words bit_index(words values) {
        const auto as_float = __builtin_convertvector(__builtin_bit_cast(ints, values), floats);
        return ((__builtin_bit_cast(words, as_float) >> 23U) + 1U) & 31U;
    }

    struct selection {
        __m256i shuffle;
        std::size_t count;

        template <lane Lane>
        void store(Lane* to, words values) const {
            const __m256i packed = _mm256_permutevar8x32_epi32(__builtin_bit_cast(__m256i, values), shuffle);
            std::memcpy(to, &packed, sizeof packed);
        }
    };

    static selection select_nonzero(words values) {
        return select_unless_sign(__builtin_bit_cast(words, values == 0));
    }

    /// Selects the lanes whose top bit is clear.
    static selection select_unless_sign(words marks) {
        alignas(32) static constexpr auto shuffles = packing_shuffles<std::uint32_t, 8, 1>();
        const auto dropped = static_cast<unsigned>(_mm256_movemask_ps(__builtin_bit_cast(__m256, marks)));
        __m256i shuffle;
        std::memcpy(&shuffle, &shuffles[dropped], sizeof shuffle);
        return {shuffle, 8 - static_cast<std::size_t>(_mm_popcnt_u32(dropped))};
    }
};

using sixteen_words [[gnu::vector_size(32)]] = std::uint16_t;

/// AVX2 can shift 16-bit lanes only by one count for all of them, which it reads from a vector.
struct common_shift {
    __m128i bits;
};

[[maybe_unused]] inline sixteen_words operator<<(sixteen_words values, common_shift by) {
    return __builtin_bit_cast(sixteen_words, _mm256_sll_epi16(__builtin_bit_cast(__m256i, values), by.bits));
}

[[maybe_unused]] inline sixteen_words operator>>(sixteen_words values, common_shift by) {
    return __builtin_bit_cast(sixteen_words, _mm256_srl_epi16(__builtin_bit_cast(__m256i, values), by.bits));
}

template <>
struct avx2<std::uint16_t> {
    using word = std::uint16_t;
    using words = sixteen_words;
    using wide = avx2<std::uint32_t>;
    using pairs = wide::words;

    static common_shift shift_by(std::uint32_t bits) { return {_mm_cvtsi32_si128(static_cast<int>(bits))}; }

    /// The factor is a de Bruijn sequence: each shift of it has different top four bits.
    static words bit_index(words values) {
        const words top_bits = values * 0x09AF >> 12U;
        const __m128i indices = _mm_setr_epi8(0, 1, 2, 5, 3, 9, 6, 11, 15, 4, 8, 10, 14, 7, 13, 12);
        return __builtin_bit_cast(words, _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(indices),
                                                             __builtin_bit_cast(__m256i, top_bits)));
    }

    // Sixteen pairs fill two vectors in memory. The first eight go to the even lanes, and the others to the
    // odd lanes, since that needs no shuffle.

    static void load_pairs(const word* from, words& firsts, words& seconds) {
        pairs early;
        pairs late;
        std::memcpy(&early, from, sizeof early);
        std::memcpy(&late, from + 16, sizeof late);
        firsts = __builtin_bit_cast(words, blend(early, late << 16U));
        seconds = __builtin_bit_cast(words, blend(early >> 16U, late));
    }

    struct selection {
        wide::selection early{};
        wide::selection late{};
        std::size_t count = early.count + late.count;

        void store_pairs(word* to, words firsts, words seconds) const {
            const auto low = __builtin_bit_cast(pairs, firsts);
            const auto high = __builtin_bit_cast(pairs, seconds);
            early.store(to, blend(low, high << 16U));
            late.store(to + 2 * early.count, blend(low >> 16U, high));
        }
    };

    static selection select_nonzero(words values) {
        const auto is_zero = __builtin_bit_cast(pairs, values == 0);
        return {wide::select_unless_sign(is_zero << 16U), wide::select_unless_sign(is_zero)};
    }

    /// The low half of each pair from one vector, and the high half from the other.
    static pairs blend(pairs low, pairs high) {
        return __builtin_bit_cast(pairs, _mm256_blend_epi16(__builtin_bit_cast(__m256i, low),
                                                            __builtin_bit_cast(__m256i, high), 0xAA));
    }
};

}  // namespace

}  // namespace nqueens::detail
