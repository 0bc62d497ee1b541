#pragma once

// A path names one board of a batch: its subtree, then the column in each of the eleven rows above
// the last, five bits each. The last row has the one column left over. Paths therefore sort in the
// boards' dictionary order.
//
//     subtree:7  10  9  8  7  6  5  4  3  2  1  0      <- slots, from the bottom up
//
// The kernel carries a path in a few words, as `path_layout` describes.

#include "search/rows/kernel.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace nqueens::detail {

class path {
public:
    static constexpr std::size_t slots = path_layout<row_mask>::slots;
    static constexpr std::size_t slot_bits = path_layout<row_mask>::slot_bits;
    static constexpr std::size_t subtree_bits = 7;
    static constexpr std::size_t max_subtrees = std::size_t{1} << subtree_bits;

    path() = default;
    explicit path(std::size_t subtree) noexcept : bits_(std::uint64_t{subtree} << (slots * slot_bits)) {}

    static path load(const pool<std::uint32_t>& from, std::size_t index) noexcept {
        constexpr std::size_t low_bits = path_layout<std::uint32_t>::slots_per_word * slot_bits;
        return with_bits(std::uint64_t{from.at(field::path, index)} << low_bits |
                         from.at(field::path + 1, index));
    }

    template <lane Cell>
    static path load(const pool<std::uint16_t, Cell>& from, std::size_t index) noexcept {
        const std::uint32_t top = from.at(field::path, index);  // The subtree, and two slots.
        const std::uint64_t high = (top >> 8U << (3 * slot_bits)) | widened(top & 0xFFU);
        const std::uint64_t middle = widened(from.at(field::path + 1, index));
        const std::uint64_t low = widened(from.at(field::path + 2, index));
        return with_bits(high << (8 * slot_bits) | middle << (4 * slot_bits) | low);
    }

    template <lane Lane, lane Cell>
    void store(pool<Lane, Cell>& to, std::size_t index) const noexcept {
        using layout = path_layout<Lane>;
        std::array<std::size_t, field::path + layout::words> words{};
        words[field::path] = subtree() << layout::shift_of(layout::slots);
        for (std::size_t slot = 0; slot < layout::slots; ++slot)
            words[layout::field_of(slot)] |= column(slot) << layout::shift_of(slot);
        for (std::size_t f = field::path; f < words.size(); ++f)
            to.at(f, index) = static_cast<Lane>(words[f]);
    }

    /// Fills a slot that is still empty.
    void record(std::size_t slot, int column) noexcept {
        bits_ |= static_cast<std::uint64_t>(column) << (slot * slot_bits);
    }

    [[nodiscard]] std::size_t subtree() const noexcept { return bits_ >> (slots * slot_bits); }
    [[nodiscard]] std::size_t column(std::size_t slot) const noexcept {
        return (bits_ >> (slot * slot_bits)) % (std::size_t{1} << slot_bits);
    }

    /// The path whose slot 0 is this slot. Only its columns have a meaning.
    [[nodiscard]] path from_slot(std::size_t slot) const noexcept {
        return with_bits(bits_ >> (slot * slot_bits));
    }

    /// Writes each slot's column into its row, and into the last row what they leave of `sum`. Always every
    /// slot, so that the loop unrolls: an unused one holds 0, and names the last row.
    void write(const std::array<std::uint8_t, slots + 1>& slot_rows, int sum, int* by_row) const noexcept {
        const path own = *this;  // Or each store might have changed it.
        for (std::size_t slot = 0; slot < slots; ++slot)
            by_row[slot_rows[slot]] = static_cast<int>(own.column(slot));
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
    /// Turns four slots of four bits into four of five bits. Adding bits to themselves moves them up one
    /// place.
    static std::uint32_t widened(std::uint32_t narrow) noexcept {
        const std::uint32_t halves_apart = narrow + 3 * (narrow & 0xFF00U);
        return halves_apart + (halves_apart & (0xF0U | 0xF0U << 10U));
    }

    static path with_bits(std::uint64_t bits) noexcept {
        path made;
        made.bits_ = bits;
        return made;
    }

    std::uint64_t bits_ = 0;
};

/// Sorts a batch of boards of this size, whose subtrees are at most `rows` tall. `spare` is working space,
/// kept by the caller so that sorting does not allocate.
void sort_paths(std::vector<path>& paths, int size, std::size_t rows, std::vector<path>& spare);

}  // namespace nqueens::detail
