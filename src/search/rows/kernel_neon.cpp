// Every AArch64 processor has NEON, so this needs no check at run time.

#ifdef __AARCH64EL__

#include "search/rows/vector_pass.hpp"

#include <arm_neon.h>

namespace nqueens::detail {
namespace {

struct neon {
    using words [[gnu::vector_size(16)]] = std::uint32_t;
    using ints [[gnu::vector_size(16)]] = std::int32_t;
    using floats [[gnu::vector_size(16)]] = float;

    static words shift_by(std::uint32_t bits) { return words{} + bits; }

    struct selection {
        uint8x16_t shuffle;
        std::size_t count;

        void store(std::uint32_t* to, words values) const {
            vst1q_u32(to, vreinterpretq_u32_u8(vqtbl1q_u8(__builtin_bit_cast(uint8x16_t, values), shuffle)));
        }
    };

    static selection select_nonzero(words values) {
        static constexpr auto shuffles = packing_shuffles<std::uint8_t, 4, 4>();
        // One sum gives both the dropped lanes, in the low four bits, and their number, above those.
        const ints marks = (values == 0) & ints{0x11, 0x12, 0x14, 0x18};
        const std::uint32_t sum = vaddvq_u32(__builtin_bit_cast(uint32x4_t, marks));
        return {vld1q_u8(shuffles[sum & 15U].data()), 4 - (sum >> 4U)};
    }
};

}  // namespace

constinit const kernel neon_kernel = make_kernel<neon>("neon");

}  // namespace nqueens::detail

#endif
