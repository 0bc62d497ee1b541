#pragma once

#include <nqueens/config.hpp>
#include <nqueens/square.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace nqueens::detail {

/// Distinct squares in the order they came, with constant-time lookup.
class NQUEENS_CONTAINER_ABI square_set {
public:
    /// Adds the square if it is new. Returns its place in `squares()`.
    std::uint32_t insert(square added);
    void erase(square removed) noexcept;
    void reserve(std::size_t count);

    [[nodiscard]] bool contains(square wanted) const noexcept {
        return !squares_.empty() && slots_[slot_for(wanted)] != vacant;
    }

    [[nodiscard]] std::span<const square> squares() const noexcept { return squares_; }

    /// Order does not count.
    [[nodiscard]] bool operator==(const square_set& other) const noexcept;

private:
    static constexpr std::uint32_t vacant = UINT32_MAX;

    /// The slot that holds the square, or the vacant one where it belongs.
    [[nodiscard]] std::size_t slot_for(square wanted) const noexcept;

    /// Enters every square into a table whose slots are all vacant.
    void fill_slots() noexcept;

    std::vector<square> squares_;
    std::vector<std::uint32_t> slots_;  // An open-addressed table of places, at most half full.
};

}  // namespace nqueens::detail
