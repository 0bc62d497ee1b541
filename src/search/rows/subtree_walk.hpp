#pragma once

#include <nqueens/board.hpp>

#include "model/bits.hpp"
#include "search/rows/kernel.hpp"
#include "search/rows/open_rows.hpp"
#include "search/step_meter.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace nqueens::detail {

/// A branch of the search tree: a placement, and the queens above it.
struct subtree {
    std::size_t level = 0;
    placement root{};
    std::array<std::uint8_t, row_mask_width> columns{};  ///< For the levels above `level`.
};

/// The plain backtracking search through the upper rows. It cuts the whole tree into subtrees, in
/// dictionary order, for the kernel to finish.
class subtree_walk {
public:
    /// A queen tried here takes as long as this many in the kernel.
    static constexpr std::uint64_t steps_per_queen = 6;

    /// There must be an open row.
    explicit subtree_walk(const open_rows& rows) : rows_(rows) { stack_[0] = rows.start(); }

    /// Goes down to a solution, and counts that solution as searched. The walk then continues with the
    /// subtrees that branch off above the solution, the deepest first.
    void skip(const board& solution) noexcept {
        while (level_ + 1 < rows_.size()) {
            const row_mask queen = column_bit(solution[rows_[level_].row]);
            stack_[level_][field::untried] ^= queen;
            descend(stack_[level_], queen);
        }
        stack_[level_][field::untried] = 0;
    }

    /// Gives the next subtree, which starts at `level` or deeper. False when none is left, or when the meter
    /// has passed `pause_at`.
    bool next(std::size_t level, subtree& found, step_meter& meter, std::uint64_t pause_at) {
        while (!is_finished() && meter.steps() <= pause_at) {
            placement& current = stack_[level_];
            if (current[field::untried] == 0) {
                --level_;
            } else if (level_ >= level) {
                found = {level_, current, columns_};
                current[field::untried] = 0;
                return true;
            } else {
                meter.add(steps_per_queen);
                descend(current, pop_lowest(current[field::untried]));
            }
        }
        return false;
    }

    /// Whether a solution was skipped, or lies in a subtree that the walk has already given out.
    [[nodiscard]] bool has_passed(const board& solution) const noexcept {
        for (std::size_t level = 0;; ++level) {
            const int column = solution[rows_[level].row];
            if ((stack_[level][field::untried] & column_bit(column)) != 0) return false;
            if (level == level_ || column != columns_[level]) return true;
        }
    }

    [[nodiscard]] bool is_finished() const noexcept { return level_ == 0 && stack_[0][field::untried] == 0; }

private:
    void descend(const placement& parent, row_mask queen) noexcept {
        const auto [row, allowed] = rows_[level_ + 1];
        const int distance = row - rows_[level_].row;
        const row_mask columns = parent[field::free_columns] ^ queen;
        const row_mask rising = (parent[field::rising_diagonals] | queen) >> distance;
        const row_mask falling = (parent[field::falling_diagonals] | queen) << distance;
        columns_[level_] = static_cast<std::uint8_t>(column_of(queen));
        stack_[++level_] = {columns, rising, falling, columns & allowed & ~(rising | falling)};
    }

    open_rows rows_;
    std::array<placement, row_mask_width> stack_{};
    std::array<std::uint8_t, row_mask_width> columns_{};
    std::size_t level_ = 0;
};

}  // namespace nqueens::detail
