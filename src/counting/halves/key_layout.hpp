#pragma once

#include "counting/halves/split_board.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace nqueens::detail {

/// A diagonal is contested if both halves have free squares on it. A placement's key is the set of contested
/// diagonals that it uses, in two words. The layout says which diagonal gets which bit.
///
/// The diagonals are ranked, the least contested first, and the first word holds the lowest ranks. The join
/// settles the diagonals from the highest rank down, so it soon needs only that word.
struct key_layout {
    static constexpr std::size_t word_bits = 32;

    /// Neighbouring diagonals of one direction that are neighbours in the key too.
    struct run {
        std::uint32_t direction = 0;
        std::uint32_t first_diagonal = 0;  ///< Counted from the first that meets a row of the lower half.
        std::uint32_t mask = 0;            ///< As many low bits as the run has diagonals.
        std::uint32_t first_bit = 0;
    };

    explicit key_layout(const split_board& board);

    /// How many bits of a key hold the diagonals below this rank.
    [[nodiscard]] std::size_t bits_below(std::size_t rank) const noexcept {
        return rank <= word_bits && bit_of_rank.size() > word_bits ? word_bits : bit_of_rank.size();
    }

    std::array<std::vector<run>, 2> runs;    ///< By word.
    std::vector<std::uint32_t> bit_of_rank;  ///< A single bit of word `rank / word_bits`.
};

}  // namespace nqueens::detail
