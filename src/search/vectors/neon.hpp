#pragma once

// Every AArch64 processor has NEON, so this needs no check at run time.

#include "search/vectors/instruction_set.hpp"

#include <arm_neon.h>

namespace nqueens::detail {
namespace {

template <lane Lane>
struct neon;

template <>
struct neon<std::uint32_t> {
    using word = std::uint32_t;
    using words [[gnu::vector_size(16)]] = word;

    static words shift_by(std::uint32_t bits) { return words{} + bits; }

    static words bit_index(words values) {
        return 31U - __builtin_bit_cast(words, vclzq_u32(__builtin_bit_cast(uint32x4_t, values)));
    }

    struct selection {
        uint8x16_t shuffle;
        std::size_t count;

        void store(word* to, words values) const {
            vst1q_u32(to, vreinterpretq_u32_u8(vqtbl1q_u8(__builtin_bit_cast(uint8x16_t, values), shuffle)));
        }
    };

    static selection select_nonzero(words values) {
        static constexpr auto shuffles = packing_shuffles<std::uint8_t, 4, 4>();
        // One sum gives both the dropped lanes, in the low four bits, and their number, above those.
        const words marks = __builtin_bit_cast(words, values == 0) & words{0x11, 0x12, 0x14, 0x18};
        const std::uint32_t sum = vaddvq_u32(__builtin_bit_cast(uint32x4_t, marks));
        return {vld1q_u8(shuffles[sum & 15U].data()), 4 - (sum >> 4U)};
    }
};

template <>
struct neon<std::uint16_t> {
    using word = std::uint16_t;
    using words [[gnu::vector_size(16)]] = word;

    static words shift_by(std::uint32_t bits) { return words{} + static_cast<word>(bits); }

    static words bit_index(words values) {
        return 15 - __builtin_bit_cast(words, vclzq_u16(__builtin_bit_cast(uint16x8_t, values)));
    }

    struct selection {
        uint8x16_t shuffle;
        std::size_t count;

        void store(word* to, words values) const {
            vst1q_u16(to, vreinterpretq_u16_u8(vqtbl1q_u8(__builtin_bit_cast(uint8x16_t, values), shuffle)));
        }
    };

    static selection select_nonzero(words values) {
        static constexpr auto shuffles = packing_shuffles<std::uint8_t, 8, 2>();
        // As above, with eight bits for the dropped lanes.
        const words marks = __builtin_bit_cast(words, values == 0) &
                            words{0x101, 0x102, 0x104, 0x108, 0x110, 0x120, 0x140, 0x180};
        const std::uint32_t sum = vaddvq_u16(__builtin_bit_cast(uint16x8_t, marks));
        return {vld1q_u8(shuffles[sum & 255U].data()), 8 - (sum >> 8U)};
    }
};

}  // namespace

}  // namespace nqueens::detail
