#include "counting/halves/split_board.hpp"

#include "search/restriction.hpp"

#include <algorithm>
#include <cstdlib>

namespace nqueens::detail {

void split_board::place(square queen) noexcept {
    const column_mask row = column_bit(queen.row);
    open_rows &= ~row;
    open_columns &= ~column_bit(queen.column);
    free[queen.column] = 0;
    for (int column = 0; column < size; ++column) {
        const int distance = std::abs(column - queen.column);
        free[column] &= ~(row | row >> distance | row << distance);
    }
}

int split_board::greatest_span() const noexcept {
    const auto span = [&](std::size_t half) { return last_row_of(half) - first_row_of(half) + 1; };
    return std::max(span(upper_half), span(lower_half));
}

row_mask split_board::columns_only_for(std::size_t half) const noexcept {
    row_mask columns = 0;
    for (int column = 0; column < size; ++column) {
        if ((free[column] & ~rows_of(half)) == 0) columns |= column_bit(column);
    }
    return columns & open_columns;
}

row_mask split_board::undecided_columns() const noexcept {
    return open_columns & ~columns_only_for(upper_half) & ~columns_only_for(lower_half);
}

double split_board::dealings() const noexcept {
    const row_mask upper = columns_only_for(upper_half);
    const row_mask lower = columns_only_for(lower_half);
    const int upper_needs = height_of(upper_half) - std::popcount(upper);
    const int lower_needs = height_of(lower_half) - std::popcount(lower);
    const bool has_empty_column = (upper & lower) != 0;
    if (has_empty_column || upper_needs < 0 || lower_needs < 0) return 0;
    double binomial = 1;
    for (int taken = 1; taken <= upper_needs; ++taken) binomial = binomial * (lower_needs + taken) / taken;
    return binomial;
}

std::vector<int> split_board::dealing_order() const {
    const row_mask undecided = undecided_columns();
    std::vector<int> order;
    order.reserve(static_cast<std::size_t>(size));
    for (const row_mask columns : {open_columns & ~undecided, undecided}) {
        for (int step = 0; step < size; ++step) {
            const int column = from_the_middle(step, size);
            if ((columns & column_bit(column)) != 0) order.push_back(column);
        }
    }
    return order;
}

}  // namespace nqueens::detail
