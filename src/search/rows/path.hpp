#pragma once

// A path names one board of a batch: its subtree, then the column in each of the eleven rows above
// the last, five bits each. The last row has the one column left over. Paths therefore sort in the
// boards' dictionary order. The kernel carries a path in two lanes:
//
//     path_high                          path_low
//     subtree:7  10   9   8   7   6      5   4   3   2   1   0      <- slots, from the bottom up

#include "search/rows/kernel.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace nqueens::detail {

class path {
public:
    static constexpr std::size_t slots = 11;
    static constexpr std::size_t max_subtrees = 128;

    path() = default;
    path(std::uint32_t high, std::uint32_t low) noexcept : bits_(std::uint64_t{high} << low_bits | low) {}

    /// The `path_high` with which a subtree starts.
    static std::uint32_t start_of(std::size_t subtree) noexcept {
        return static_cast<std::uint32_t>(subtree << (slots * slot_bits - low_bits));
    }

    /// Makes the plan's pass record its column in `slot`.
    static void record_in(std::size_t slot, row_plan& plan) noexcept {
        plan.path_shift = static_cast<std::uint32_t>(slot % low_slots * slot_bits);
        plan.path_masks[slot / low_slots] = UINT32_MAX;
    }

    [[nodiscard]] std::size_t subtree() const noexcept { return bits_ >> (slots * slot_bits); }
    [[nodiscard]] int column(std::size_t slot) const noexcept {
        return static_cast<int>(bits_ >> (slot * slot_bits) & 31U);
    }
    [[nodiscard]] std::uint32_t high() const noexcept {
        return static_cast<std::uint32_t>(bits_ >> low_bits);
    }

    friend bool operator<(path a, path b) noexcept { return a.bits_ < b.bits_; }

private:
    static constexpr std::size_t slot_bits = 5;
    static constexpr std::size_t low_slots = 6;
    static constexpr std::size_t low_bits = low_slots * slot_bits;

    std::uint64_t bits_ = 0;
};

/// Sorts a batch. `spare` is working space, kept by the caller so that sorting does not allocate.
void sort_paths(std::vector<path>& paths, std::vector<path>& spare);

}  // namespace nqueens::detail
