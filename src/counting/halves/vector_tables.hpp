#pragma once

// The end of the join: a block of keys meets each key of another list. A block has one key for each bit of a
// vector. Each byte of a key is a set of eight diagonals, and for each byte a table gives the block's keys
// that avoid any such set:
//
//                                  the block's keys
//     table 0, entry 0x15          1 0 1 1 0 1 0 1 ...      The other key has the bytes 0x15, 0xc0 and 0x22,
//     table 1, entry 0xc0          1 1 0 1 0 1 1 0 ...      which pick one entry of each table. Its partners
//     table 2, entry 0x22          0 1 1 1 1 1 0 1 ...      are the keys that are in all of those entries.
//     partners                     0 0 0 1 0 1 0 0 ...

#include "counting/halves/halves_kernel.hpp"
#include "counting/halves/vector_lists.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace nqueens::detail {

template <instruction_set Isa>
class vector_tables {
    using lists = vector_lists<Isa>;

    /// Wider tables take longer to build, and outgrow the first-level cache. With all 16 lanes of AVX-512,
    /// n = 18 takes 1.4 times as long.
    using widest_words [[gnu::vector_size(list_space::most_table_lanes * sizeof(std::uint32_t))]] =
        std::uint32_t;
    using words =
        std::conditional_t<(lists::width > list_space::most_table_lanes), widest_words, typename Isa::words>;

    static constexpr std::size_t width = sizeof(words) / sizeof(std::uint32_t);
    static constexpr std::size_t word_bits = key_layout::word_bits;

public:
    static constexpr std::size_t block_size = word_bits * width;

    /// The pairs of a key of the block and one of the others that share none of their first `bits` bits. The
    /// block must have at most `block_size` keys.
    static std::uint64_t count_pairs(list_space space, stacked_list block, stacked_list others,
                                     std::size_t bits) {
        const std::size_t bytes = bits > 8 * fewest_bytes ? (bits + 7) / 8 : fewest_bytes;
        build(space, block, bytes);
        return look_up(space, others, bytes);
    }

private:
    static constexpr std::size_t table_size = 256;
    static constexpr std::size_t fewest_bytes = 3;

    static words load(const std::uint32_t* from) {
        words values;
        std::memcpy(&values, from, sizeof values);
        return values;
    }

    static void build(list_space space, stacked_list block, std::size_t bytes) {
        lists::require_room(space, {block.begin, block_size});
        words present{};
        for (std::size_t lane = 0; lane < width; ++lane)
            present[lane] = first_columns(static_cast<int>((block.size + width - 1 - lane) / width));

        std::array<words, word_bits> users;  // NOLINT(*-member-init): the first round fills it.
        std::uint32_t* entry = space.tables;
        for (std::size_t bit = 0; bit < 8 * bytes; bit += 8) {
            if (bit % word_bits == 0) transpose(space.field(bit / word_bits) + block.begin, users);
            const words* const byte = &users[bit % word_bits];
            const auto lows = avoiding<3>(present, byte);  // These eight stay in registers.
            for (const words high : avoiding<5>(present, byte + 3)) {
                for (const words low : lows) {
                    const words both = low & high;
                    std::memcpy(entry, &both, sizeof both);
                    entry += width;
                }
            }
        }
    }

    /// Reads a whole block. Bit i of lane l of `users[b]` becomes bit b of key i * width + l.
    static void transpose(const std::uint32_t* keys, std::array<words, word_bits>& users) {
        for (std::size_t row = 0; row < word_bits; ++row) users[row] = load(keys + row * width);
        std::uint32_t mask = 0xffff;
#pragma GCC unroll 5
        for (std::uint32_t step = word_bits / 2; step > 0; step /= 2, mask ^= mask << step) {
#pragma GCC unroll 32
            for (std::size_t row = 0; row < word_bits; ++row) {
                if ((row & step) != 0) continue;
                const words swapped = (users[row] >> step ^ users[row + step]) & mask;
                users[row + step] ^= swapped;
                users[row] ^= swapped << step;
            }
        }
    }

    /// For each set of the next few diagonals, the keys that use none of the set.
    template <std::size_t Bits>
    static std::array<words, 1U << Bits> avoiding(words all, const words* users) {
        std::array<words, 1U << Bits> keys;  // NOLINT(*-member-init): each entry is made from an earlier one.
        keys[0] = all;
#pragma GCC unroll 32
        for (unsigned set = 1; set < 1U << Bits; ++set)
            keys[set] = keys[set & (set - 1)] & ~users[std::countr_zero(set)];
        return keys;
    }

    template <std::size_t Bytes>
    [[gnu::always_inline]] static words partners_of(list_space space, std::size_t at) {
        constexpr std::size_t lowest_byte = std::endian::native == std::endian::little ? 0 : 3;
        words partners = ~words{};
#pragma GCC unroll 8
        for (std::size_t byte = 0; byte < Bytes; ++byte) {
            // Loading each byte takes fewer instructions than shifting it out of its word.
            const auto* const word = reinterpret_cast<const unsigned char*>(space.field(byte / 4) + at);
            const std::size_t set = word[byte % 4 ^ lowest_byte];
            partners &= load(space.tables + byte * table_size * width + set * width);
        }
        return partners;
    }

    /// Counts all partners with carry-save adders, which need one population count for eight vectors (the
    /// method of Harley and Seal). The length of a key becomes a template argument, so that the loop over its
    /// bytes unrolls.
    template <std::size_t Bytes = sizeof(std::uint64_t)>
    static std::uint64_t look_up(list_space space, stacked_list keys, std::size_t bytes) {
        if constexpr (Bytes > fewest_bytes) {
            if (bytes < Bytes) return look_up<Bytes - 1>(space, keys, bytes);
        }
        static_assert(list_space::most_bytes / sizeof(std::uint64_t) * word_bits <= UINT32_MAX,
                      "a key adds up to 32 to a lane's total");
        const std::size_t end = keys.begin + keys.size;
        words ones{};
        words twos{};
        words fours{};
        words total{};
        std::size_t at = keys.begin;
        for (; at + 8 <= end; at += 8) {
            const words first = add_four<Bytes>(ones, twos, space, at);
            total += bits_in(add_bits(fours, first, add_four<Bytes>(ones, twos, space, at + 4)));
        }
        total = 8 * total + 4 * bits_in(fours) + 2 * bits_in(twos) + bits_in(ones);
        for (; at < end; ++at) total += bits_in(partners_of<Bytes>(space, at));

        std::uint64_t sum = 0;
        for (std::size_t lane = 0; lane < width; ++lane) sum += total[lane];
        return sum;
    }

    /// Adds the partners of four keys, and returns the carries into the fours.
    template <std::size_t Bytes>
    [[gnu::always_inline]] static words add_four(words& ones, words& twos, list_space space, std::size_t at) {
        const words first = add_bits(ones, partners_of<Bytes>(space, at), partners_of<Bytes>(space, at + 1));
        return add_bits(twos, first,
                        add_bits(ones, partners_of<Bytes>(space, at + 2), partners_of<Bytes>(space, at + 3)));
    }

    /// Adds x and y to each bit of the sum, and returns the carries.
    static words add_bits(words& sum, words x, words y) {
        const words odd = x ^ y;
        const words carries = (x & y) | (odd & sum);
        sum ^= odd;
        return carries;
    }

    /// The population count of each lane.
    static words bits_in(words bits) {
        bits -= bits >> 1U & 0x55555555U;
        bits = (bits & 0x33333333U) + (bits >> 2U & 0x33333333U);
        bits = (bits + (bits >> 4U)) & 0x0f0f0f0fU;
        return bits * 0x01010101U >> 24U;
    }
};

}  // namespace nqueens::detail
