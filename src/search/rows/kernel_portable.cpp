// For any processor: the compiler maps the vectors to what it has, and packing is scalar stores.

#include "search/rows/vector_pass.hpp"

namespace nqueens::detail {
namespace {

struct portable {
    using words [[gnu::vector_size(16)]] = std::uint32_t;
    using ints [[gnu::vector_size(16)]] = std::int32_t;
    using floats [[gnu::vector_size(16)]] = float;

    static constexpr std::size_t lanes = 4;

    static std::uint32_t shift_by(std::uint32_t bits) { return bits; }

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

constinit const kernel portable_kernel = make_kernel<portable>("portable");

}  // namespace nqueens::detail
