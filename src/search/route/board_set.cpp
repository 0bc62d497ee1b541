#include "search/route/board_set.hpp"

#include "model/random.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <limits>

namespace nqueens::detail {
namespace {

/// Just after the table has doubled, it has this many slots for each board.
constexpr std::size_t most_slots_per_board = 4;

}  // namespace

board_set::board_set(const remainder& rest, std::size_t max_bytes)
    : rows_(rest.rows),
      bits_per_column_(
          static_cast<std::size_t>(std::bit_width(static_cast<word>(std::max(rest.size - 1, 1))))),
      columns_per_word_(std::numeric_limits<word>::digits / bits_per_column_),
      scratch_((rows_.size() + columns_per_word_ - 1) / columns_per_word_),
      capacity_(std::max<std::size_t>(
          max_bytes / (scratch_.size() * sizeof(word) + most_slots_per_board * sizeof(slot)), 1)),
      table_(2) {}

bool board_set::contains(const board& solution) const noexcept {
    return table_[slot_for(pack(solution))] != 0;
}

bool board_set::insert(const board& solution) {
    assert(!is_full());
    const std::span<const word> packed = pack(solution);
    slot& found = table_[slot_for(packed)];
    if (found != 0) return false;

    // A vector that grew by doubling would need more than the limit while it moved.
    words_.reserve(capacity_ * packed.size());
    words_.insert(words_.end(), packed.begin(), packed.end());
    found = static_cast<slot>(++size_);
    if (2 * size_ > table_.size()) grow_table();
    return true;
}

const board& board_set::write(std::size_t index, board_editor& queens) const noexcept {
    for (std::size_t next = 0; word columns : packed_at(index)) {
        for (const std::size_t end = std::min(next + columns_per_word_, rows_.size()); next < end; ++next) {
            queens.place({rows_[next], static_cast<int>(columns % (word{1} << bits_per_column_))});
            columns >>= bits_per_column_;
        }
    }
    return queens.current();
}

std::span<const board_set::word> board_set::pack(const board& solution) const noexcept {
    for (std::size_t first = 0; word & packed : scratch_) {
        word columns = 0;
        for (std::size_t next = std::min(first + columns_per_word_, rows_.size()); next > first; --next)
            columns = columns << bits_per_column_ | static_cast<word>(solution[rows_[next - 1]]);
        packed = columns;
        first += columns_per_word_;
    }
    return scratch_;
}

std::span<const board_set::word> board_set::packed_at(std::size_t index) const noexcept {
    return std::span(words_).subspan(index * scratch_.size(), scratch_.size());
}

/// The slot that holds this board, or else the empty slot where it belongs.
std::size_t board_set::slot_for(std::span<const word> packed) const noexcept {
    word hash = 0;
    for (const word columns : packed) hash = scramble(hash + columns);
    for (;; ++hash) {
        const std::size_t place = hash & (table_.size() - 1);
        if (table_[place] == 0 || std::ranges::equal(packed_at(table_[place] - 1), packed)) return place;
    }
}

void board_set::grow_table() {
    const std::size_t doubled = 2 * table_.size();
    table_ = std::vector<slot>();  // Frees the old table before the new one is allocated.
    table_.resize(doubled);
    for (std::size_t index = 0; index < size_; ++index)
        table_[slot_for(packed_at(index))] = static_cast<slot>(index + 1);
}

}  // namespace nqueens::detail
