#pragma once

#include <nqueens/board.hpp>

#include "model/board_editor.hpp"
#include "search/remainder.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace nqueens::detail {

/// A hash set of the solutions of one remainder, which never takes more than a given number of bytes. It
/// stores only the open rows of a board, and packs their columns into as few bits as the board's size allows.
class board_set {
public:
    /// The remainder must outlive the set. There is room for one board at least.
    board_set(const remainder& rest, std::size_t max_bytes);

    [[nodiscard]] std::size_t size() const noexcept { return size_; }
    [[nodiscard]] bool is_full() const noexcept { return size_ == capacity_; }

    [[nodiscard]] bool contains(const board& solution) const noexcept;

    /// Returns false if the set has the board already. The set must not be full.
    bool insert(const board& solution);

    /// Writes the open rows of a board, and returns it. Boards are numbered from 0, in the order of
    /// insertion.
    const board& write(std::size_t index, board_editor& queens) const noexcept;

private:
    using word = std::uint64_t;

    /// The index of a board plus one, or 0 for an empty slot.
    using slot = std::uint32_t;

    std::span<const word> pack(const board& solution) const noexcept;
    [[nodiscard]] std::span<const word> packed_at(std::size_t index) const noexcept;
    [[nodiscard]] std::size_t slot_for(std::span<const word> packed) const noexcept;
    void grow_table();

    std::span<const int> rows_;
    std::size_t bits_per_column_;
    std::size_t columns_per_word_;
    mutable std::vector<word> scratch_;  // One packed board.
    std::size_t capacity_;
    std::size_t size_ = 0;
    std::vector<word> words_;  // All the packed boards, one after another.
    std::vector<slot> table_;  // Open addressing. Its size is a power of two, and it is at most half full.
};

}  // namespace nqueens::detail
