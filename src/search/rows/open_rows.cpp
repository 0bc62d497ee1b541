#include "search/rows/open_rows.hpp"

#include <cstdint>
#include <cstdlib>

namespace nqueens::detail {

open_rows::open_rows(const remainder& start, orientation side) : board_size_(start.size) {
    std::array<row_mask, row_mask_width> allowed{};
    for (const square free : start.squares) {
        const square at = side.apply(free, start.size);
        allowed[at.row] |= column_bit(at.column);
    }
    row_mask rows = 0;
    for (std::size_t index = 0; index < start.rows.size(); ++index) {
        const square at = side.apply({start.rows[index], start.columns[index]}, start.size);
        rows |= column_bit(at.row);
        free_columns_ |= column_bit(at.column);
    }
    while (rows != 0) {
        const int row = column_of(pop_lowest(rows));
        rows_[size_++] = {row, allowed[row]};
    }
}

void open_rows::place(square queen) noexcept {
    const row_mask column = column_bit(queen.column);
    free_columns_ &= ~column;
    std::size_t kept = 0;
    for (std::size_t level = 0; level < size_; ++level) {
        const auto [row, allowed] = rows_[level];
        const int distance = std::abs(row - queen.row);
        if (distance != 0)
            rows_[kept++] = {row, allowed & ~(column | column >> distance | column << distance)};
    }
    size_ = kept;
}

row_plan open_rows::plan(std::size_t level) const noexcept {
    row_plan plan;
    for (std::size_t below = level + 1; below < size_; ++below) {
        if (const std::size_t ahead = plan.rows_below++; ahead < look_ahead_rows) {
            const auto distance = static_cast<std::uint32_t>(rows_[below].row - rows_[level].row);
            plan.ahead[ahead] = {rows_[below].allowed, distance};
            plan.are_adjacent = distance == ahead + 1;
        } else {
            plan.allowed_beyond |= rows_[below].allowed;
        }
    }
    return plan;
}

}  // namespace nqueens::detail
