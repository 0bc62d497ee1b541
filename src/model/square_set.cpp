#include <nqueens/detail/square_set.hpp>

#include "model/random.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace nqueens::detail {

std::uint32_t square_set::insert(square added) {
    reserve(squares_.size() + 1);
    std::uint32_t& place = slots_[slot_for(added)];
    if (place == vacant) {
        squares_.push_back(added);
        place = static_cast<std::uint32_t>(squares_.size() - 1);
    }
    return place;
}

void square_set::reserve(std::size_t count) {
    if (2 * count <= slots_.size()) return;
    if (count >= vacant) throw std::length_error("a puzzle holds fewer than 2^32 squares");
    slots_ = std::vector<std::uint32_t>(std::bit_ceil(std::max<std::size_t>(2 * count, 16)), vacant);
    fill_slots();
}

void square_set::erase(square removed) noexcept {
    if (!contains(removed)) return;
    squares_.erase(squares_.begin() + slots_[slot_for(removed)]);
    std::ranges::fill(slots_, vacant);
    fill_slots();
}

void square_set::fill_slots() noexcept {
    for (std::uint32_t place = 0; place < squares_.size(); ++place) slots_[slot_for(squares_[place])] = place;
}

bool square_set::operator==(const square_set& other) const noexcept {
    return squares_.size() == other.squares_.size() &&
           std::ranges::all_of(squares_, [&](square own) { return other.contains(own); });
}

std::size_t square_set::slot_for(square wanted) const noexcept {
    const std::uint64_t key = std::uint64_t{static_cast<std::uint32_t>(wanted.row)} << 32U |
                              static_cast<std::uint32_t>(wanted.column);
    const std::size_t last = slots_.size() - 1;
    std::size_t slot = scramble(key) & last;
    while (slots_[slot] != vacant && squares_[slots_[slot]] != wanted) slot = (slot + 1) & last;
    return slot;
}

}  // namespace nqueens::detail
