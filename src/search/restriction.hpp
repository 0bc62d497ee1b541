#pragma once

#include <nqueens/square.hpp>

#include "model/bits.hpp"

#include <cstddef>
#include <vector>

namespace nqueens::detail {

/// The lines of a board from the middle outward: n / 2 at step 0, then its neighbours on either side.
constexpr int from_the_middle(int step, int n) noexcept {
    return n / 2 + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
}

/// Selects some of a puzzle's solutions: those that contain further queens and avoid further squares.
struct restriction {
    /// The board must have at most 32 columns.
    void block(square at) {
        if (blocked.empty()) blocked.resize(row_mask_width);
        blocked[at.row] |= column_bit(at.column);
    }

    [[nodiscard]] bool is_blocked(square at) const noexcept {
        return !blocked.empty() && (blocked[at.row] & column_bit(at.column)) != 0;
    }

    [[nodiscard]] std::vector<square> blocked_squares() const {
        std::vector<square> squares;
        for (int row = 0; row_mask columns : blocked) {
            while (columns != 0) squares.push_back({row, column_of(pop_lowest(columns))});
            ++row;
        }
        return squares;
    }

    std::vector<square> queens = {};
    std::vector<row_mask> blocked = {};  ///< By row. Empty if no square is blocked.
};

}  // namespace nqueens::detail
