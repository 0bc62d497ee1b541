#include "search/rows/open_rows.hpp"

#include <cstdint>
#include <cstdlib>

namespace nqueens::detail {

open_rows::open_rows(const puzzle& problem)
    : size_(static_cast<std::size_t>(problem.size())), free_columns_(first_columns(problem.size())) {
    for (std::size_t level = 0; level < size_; ++level)
        rows_[level] = {static_cast<int>(level), free_columns_};
    for (const square blocked : problem.blocked()) {
        rows_[static_cast<std::size_t>(blocked.row)].allowed &= ~column_bit(blocked.column);
    }
    for (const square queen : problem.queens()) place(queen);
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
        if (plan.rows_ahead < look_ahead_rows) {
            const auto distance = static_cast<std::uint32_t>(rows_[below].row - rows_[level].row);
            plan.ahead[plan.rows_ahead++] = {rows_[below].allowed, distance};
        } else {
            plan.allowed_beyond |= rows_[below].allowed;
        }
    }
    return plan;
}

}  // namespace nqueens::detail
