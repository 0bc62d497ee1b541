#include "search/diagonals/prices.hpp"

#include <algorithm>

namespace nqueens::detail {
namespace {

constexpr std::uint64_t steps_to_price_a_square = 2;  // For each direction.

}  // namespace

// Weights have 32 bits, so a cost stays below 2^35, and the budget of fewer than 2^27 lines cannot overflow.
prices::prices(const cover& at) : weights_(at.weights.begin(), at.weights.end()), costs_(at.squares.size()) {
    std::vector<std::int64_t> least(at.line_count(), INT64_MAX);
    for (std::size_t index = 0; const cover::four_lines& lines : at.squares) {
        const std::int64_t cost = costs_[index++] = -sum_over(lines, weights_);
        least[lines[cover::row]] = std::min(least[lines[cover::row]], cost);
    }

    // Raising a line's weight by its least cost lowers the cost of each of its squares by as much.
    for (std::size_t direction = 1; direction < cover::directions; ++direction) {
        at.meter_pass(steps_to_price_a_square);
        for (std::size_t index = 0; const cover::four_lines& lines : at.squares) {
            const std::int64_t cost = costs_[index++] -= least[lines[direction - 1]];
            least[lines[direction]] = std::min(least[lines[direction]], cost);
        }
    }
    at.meter_pass(steps_to_price_a_square);
    for (std::size_t index = 0; const cover::four_lines& lines : at.squares)
        costs_[index++] -= least[lines.back()];

    for (cover::id line = 0; line < at.line_count(); ++line) {
        weights_[line] += least[line];
        if (at.needs[line] == need::required || favours(line)) budget_ -= weights_[line];
    }
}

bool prices::afford(const diagonal_set& set, const cover& at) const {
    std::int64_t left = budget_;
    for (cover::id line = 0; line < at.line_count(); ++line) {
        if (at.needs[line] == need::optional && favours(line) != (set[line] == need::required))
            left -= of(line);
    }
    return left >= 0;
}

void prices::rule_out(cover& at) const {
    if (budget_ < 0) {
        at.is_dead_end = true;
        return;
    }

    std::size_t kept = 0;
    for (std::size_t index = 0; index < costs_.size(); ++index) {
        at.squares[kept] = at.squares[index];
        kept += costs_[index] <= budget_ ? 1 : 0;
    }
    bool has_changed = kept < at.squares.size();
    at.squares.resize(kept);

    for (cover::id line = at.starts[cover::rising]; line < at.line_count(); ++line) {
        if (at.needs[line] != need::optional || of(line) <= budget_) continue;
        at.needs[line] = favours(line) ? need::required : need::closed;
        has_changed = true;
    }
    if (has_changed) at.propagate();
}

}  // namespace nqueens::detail
