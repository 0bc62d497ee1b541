#pragma once

#include <nqueens/square.hpp>

#include "model/bits.hpp"
#include "model/orientation.hpp"
#include "search/remainder.hpp"
#include "search/rows/kernel.hpp"

#include <array>
#include <cstddef>

namespace nqueens::detail {

/// The rows that still need a queen, from the top, on a board of up to 32 columns. The search calls
/// the k-th of them level k.
class open_rows {
public:
    struct open_row {
        int row = 0;
        row_mask allowed = 0;  ///< Neither blocked nor attacked by a queen outside the search.
    };

    /// The remainder as seen from that side.
    open_rows(const remainder& start, orientation side);

    /// Closes the queen's row and takes the squares it attacks out of the others.
    void place(square queen) noexcept;

    [[nodiscard]] int board_size() const noexcept { return board_size_; }
    [[nodiscard]] std::size_t size() const noexcept { return size_; }
    [[nodiscard]] const open_row& operator[](std::size_t level) const noexcept { return rows_[level]; }

    /// The placement of no queens, at level 0.
    [[nodiscard]] placement start() const noexcept { return {free_columns_, 0, 0, rows_[0].allowed}; }

    /// For any level but the last.
    [[nodiscard]] row_plan plan(std::size_t level) const noexcept;

private:
    int board_size_;
    std::array<open_row, row_mask_width> rows_{};
    std::size_t size_ = 0;
    row_mask free_columns_ = 0;
};

}  // namespace nqueens::detail
