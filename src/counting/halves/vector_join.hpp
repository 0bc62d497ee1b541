#pragma once

// The join counts the pairs of keys, one from each of two lists, that share no diagonal. Two keys that both
// use a diagonal cannot be partners, so splitting the lists on it leaves two smaller joins, marked 1 and 2:
//
//                    b avoids it   b uses it
//     a avoids it         1            1
//     a uses it           2            -
//
// Once the shorter list fits in one block, vector_tables.hpp tests the pairs that are left.

#include "counting/halves/halves_kernel.hpp"
#include "counting/halves/vector_lists.hpp"
#include "counting/halves/vector_tables.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace nqueens::detail {

template <instruction_set Isa>
class vector_join {
public:
    vector_join(const key_layout& layout, list_space space, step_meter& meter)
        : layout_(layout), space_(space), meter_(meter) {}

    /// The lists hold the rising and the falling diagonals of whole placements, which this replaces by their
    /// keys. The space from `top` on is free.
    std::uint64_t count(stacked_list upper, stacked_list lower, std::size_t top) {
        make_keys(upper);
        make_keys(lower);
        return join(upper, lower, layout_.bit_of_rank.size(), top);
    }

private:
    using lists = vector_lists<Isa>;
    using tables = vector_tables<Isa>;
    using words = typename Isa::words;

    static constexpr std::size_t width = lists::width;

    /// The loops take this many vectors a round.
    static constexpr std::size_t stride = lists::gap / width;

    /// The longer list is split only if it is this many times as long as the other. That keeps it long enough
    /// to pay for the tables. At 32, n = 24 takes 1.1 times as long; at 2, no change.
    static constexpr std::size_t greatest_imbalance = 8;

    // What the work costs on the step meter, beyond one step for each key that is looked up.
    static constexpr std::uint64_t steps_to_build_tables = 400;
    static constexpr std::uint64_t keys_sifted_per_step = 4;

    void make_keys(stacked_list list) {
        for (std::size_t at = list.begin; at < list.begin + list.size; at += stride * width) {
            const std::array<words, stride> first = key_words(layout_.runs[0], at);
            const std::array<words, stride> second = key_words(layout_.runs[1], at);
            for (std::size_t v = 0; v < stride; ++v) {
                lists::store(space_.field(0) + at + v * width, first[v]);
                lists::store(space_.field(1) + at + v * width, second[v]);
            }
        }
    }

    [[nodiscard]] std::array<words, stride> key_words(const std::vector<key_layout::run>& runs,
                                                      std::size_t at) const {
        std::array<words, stride> keys{};
        for (const key_layout::run& run : runs) {
            const std::uint32_t* const used = space_.field(run.direction) + at;
            for (std::size_t v = 0; v < stride; ++v) {
                const words bits =
                    lists::load(used + v * width) >> Isa::shift_by(run.first_diagonal) & run.mask;
                keys[v] |= bits << Isa::shift_by(run.first_bit);
            }
        }
        return keys;
    }

    /// No pair shares a diagonal of rank `unsettled` or above.
    std::uint64_t join(stacked_list a, stacked_list b, std::size_t unsettled, std::size_t top) {
        if (a.size < b.size) return join(b, a, unsettled, top);
        if (b.size == 0 || unsettled == 0) return std::uint64_t{a.size} * b.size;
        if (b.size <= tables::block_size) {
            meter_.add(steps_to_build_tables + a.size);
            return tables::count_pairs(space_, b, a, layout_.bits_below(unsettled));
        }

        const std::size_t rank = unsettled - 1;
        const stacked_list a_avoids = sift<false>(a, rank, top);
        const stacked_list b_avoids = sift<false>(b, rank, lists::after(a_avoids));
        top = lists::after(b_avoids);
        if (a.size > greatest_imbalance * b.size) {
            const std::uint64_t first = join(a_avoids, b, rank, top);
            const stacked_list a_uses = sift<true>(a, rank, top);
            return first + join(a_uses, b_avoids, rank, lists::after(a_uses));
        }
        const std::uint64_t first = join(a, b_avoids, rank, top);
        const stacked_list b_uses = sift<true>(b, rank, top);
        return first + join(a_avoids, b_uses, rank, lists::after(b_uses));
    }

    /// Copies the keys that use the diagonal of this rank, or those that avoid it.
    template <bool Users>
    stacked_list sift(stacked_list from, std::size_t rank, std::size_t top) {
        lists::require_room(space_, {top, from.size});
        meter_.add(from.size / keys_sifted_per_step);
        const words diagonal = words{} + layout_.bit_of_rank[rank];
        return rank < key_layout::word_bits ? sift_words<Users, 1>(space_, from, diagonal, top)
                                            : sift_words<Users, 2>(space_, from, diagonal, top);
    }

    /// Copies only the words that still matter. The diagonal is a bit of the last of them.
    template <bool Users, std::size_t Words>
    static stacked_list sift_words(list_space space, stacked_list from, words diagonal, std::size_t top) {
        const std::size_t end = from.begin + from.size;
        const words unwanted = Users ? words{} : diagonal;
        for (std::size_t v = 0; v < stride; ++v)
            lists::store(space.field(Words - 1) + end + v * width, unwanted);

        std::size_t kept = top;
        for (std::size_t at = from.begin; at < end; at += stride * width) {
            std::array<typename lists::template entries<Words>, stride> loaded{};
            for (std::size_t v = 0; v < stride; ++v)
                loaded[v] = lists::template load<Words>(space, at + v * width);
            for (const auto& keys : loaded)
                kept += lists::append(space, kept, keys, (keys.back() & diagonal) ^ unwanted);
        }
        return {top, kept - top};
    }

    const key_layout& layout_;
    list_space space_;
    step_meter& meter_;
};

}  // namespace nqueens::detail
