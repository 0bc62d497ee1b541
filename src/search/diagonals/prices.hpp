#pragma once

// Prices prove what no solution can do. They are exact, and sound for any weights whatever: bad weights
// merely prove nothing.
//
// Give each line a weight, and let a square cost minus the sum of its four weights. The costs of a solution's
// squares and the weights of its lines then add up to 0. Raise the weights until each line's cheapest square
// costs 0, so that no square costs less.
//
// An optional line is *favoured* if its weight is negative. The least that a solution's lines could weigh is
// the sum over the required and the favoured lines, and the *budget* is minus that sum. A solution pays:
//
//     for each of its squares                      the square's cost,
//     for each favoured line that it leaves empty  the line's price,
//     for each other optional line that it uses    the line's price.
//
// A line's *price* is its weight without the sign. None of the payments is negative, and together they make
// exactly the budget.

#include "search/diagonals/cover.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <vector>

namespace nqueens::detail {

/// Every function must be given the cover that was priced.
class prices {
public:
    explicit prices(const cover& at);

    /// If it is negative, there is no solution.
    [[nodiscard]] std::int64_t budget() const noexcept { return budget_; }

    [[nodiscard]] bool favours(cover::id line) const noexcept { return weights_[line] < 0; }
    [[nodiscard]] std::int64_t of(cover::id line) const noexcept { return std::abs(weights_[line]); }

    /// Whether the prices of a set of diagonals are within the budget.
    [[nodiscard]] bool afford(const diagonal_set& set, const cover& at) const;

    /// Rules out whatever alone costs more than the budget, and propagates.
    void rule_out(cover& at) const;

private:
    std::vector<std::int64_t> weights_;
    std::vector<std::int64_t> costs_;
    std::int64_t budget_ = 0;
};

}  // namespace nqueens::detail
