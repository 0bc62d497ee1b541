#pragma once

// A path names one board of a batch: its subtree, then the column in each of the eleven rows above
// the last, five bits each. The last row has the one column left over. Paths therefore sort in the
// boards' dictionary order. The kernel carries a path in two fields:
//
//     path_high                          path_low
//     subtree:7  10   9   8   7   6      5   4   3   2   1   0      <- slots, from the bottom up

#include "search/rows/kernel.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace nqueens::detail {

class path {
public:
    static constexpr std::size_t slots = 11;
    static constexpr std::size_t slot_bits = 5;
    static constexpr std::size_t subtree_bits = 7;
    static constexpr std::size_t max_subtrees = std::size_t{1} << subtree_bits;

    path() = default;
    explicit path(std::size_t subtree) noexcept : bits_(std::uint64_t{subtree} << (slots * slot_bits)) {}

    path(const pool& from, std::size_t index) noexcept
        : bits_(std::uint64_t{from.fields[field::path_high][index]} << low_bits |
                from.fields[field::path_low][index]) {}

    void store_in(placement& to) const noexcept {
        to[field::path_high] = static_cast<std::uint32_t>(bits_ >> low_bits);
        to[field::path_low] = static_cast<std::uint32_t>(bits_ % (1U << low_bits));
    }

    /// Fills a slot that is still empty.
    void record(std::size_t slot, int column) noexcept {
        bits_ |= static_cast<std::uint64_t>(column) << (slot * slot_bits);
    }

    /// Makes the plan's pass do the same.
    static void record_in(std::size_t slot, row_plan& plan) noexcept {
        plan.path_shift = static_cast<std::uint32_t>(slot % low_slots * slot_bits);
        plan.path_masks[slot / low_slots] = UINT32_MAX;
    }

    [[nodiscard]] std::size_t subtree() const noexcept { return bits_ >> (slots * slot_bits); }
    [[nodiscard]] int column(std::size_t slot) const noexcept { return static_cast<int>(columns(slot, 1)); }

    /// Several slots, from the lowest one given, as one number.
    [[nodiscard]] std::size_t columns(std::size_t slot, std::size_t count) const noexcept {
        return (bits_ >> (slot * slot_bits)) % (std::size_t{1} << (count * slot_bits));
    }

    /// Writes each slot's column into its row, and into the last row what they leave of `sum`. Always every
    /// slot, so that the loop unrolls: an unused one holds 0, and names the last row.
    void write(const std::array<std::uint8_t, slots + 1>& slot_rows, int sum, int* by_row) const noexcept {
        const path own = *this;  // Or each store might have changed it.
        for (std::size_t slot = 0; slot < slots; ++slot) by_row[slot_rows[slot]] = own.column(slot);
        by_row[slot_rows[slots]] = sum - own.sum_of_columns();
    }

    /// Adds neighbouring slots, and then all those pairs by one multiplication.
    [[nodiscard]] int sum_of_columns() const noexcept {
        constexpr std::uint64_t one_in_each_pair = 0x4'0100'4010'0401;
        constexpr std::uint64_t even_slots = 31 * one_in_each_pair;
        const std::uint64_t all = bits_ % (std::uint64_t{1} << (slots * slot_bits));
        const std::uint64_t pairs = (all & even_slots) + (all >> slot_bits & even_slots);
        return static_cast<int>((pairs * one_in_each_pair >> 50U) % 1024);
    }

    friend bool operator<(path a, path b) noexcept { return a.bits_ < b.bits_; }

private:
    static constexpr std::size_t low_slots = 6;
    static constexpr std::size_t low_bits = low_slots * slot_bits;

    std::uint64_t bits_ = 0;
};

/// Sorts a batch whose subtrees are at most `rows` tall. `spare` is working space, kept by the caller so
/// that sorting does not allocate.
void sort_paths(std::vector<path>& paths, std::size_t rows, std::vector<path>& spare);

}  // namespace nqueens::detail
