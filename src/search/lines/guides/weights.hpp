#pragma once

// Weights prove that a position has no solution.
//
// Give each line a weight, at most 0 on a diagonal, and let a square score the sum of its four. A solution
// uses each row and column once and each diagonal at most once, so its queens score at least the sum of all
// weights. If even the best squares of the rows add up to less, there is no solution.

#include "search/lines/guides/live_squares.hpp"
#include "search/lines/listed_squares.hpp"
#include "search/step_meter.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace nqueens::detail {

/// The proof itself, in integers. It is sound for any weights whatever: bad ones merely prove nothing.
class weight_proof {
public:
    /// Takes a weight for each line id. Every open row and column must have a free square.
    void check(const live_squares& live, std::span<const std::int32_t> weights, step_meter& meter);

    [[nodiscard]] bool refutes_all() const noexcept { return spare_ < 0; }

    /// Whether a queen on this one of the live squares would lose more than there is to spare.
    [[nodiscard]] bool refutes(std::size_t index) const noexcept { return spare_ + scores_[index] < 0; }

private:
    std::int64_t spare_ = 0;
    std::vector<std::int64_t> scores_;
    std::vector<std::int64_t> best_;
};

enum class weighing : std::uint8_t { refuted, undecided, settled };

/// Looks for such weights.
class weigher {
public:
    weigher(listed_squares& squares, step_meter& meter);

    /// Goes on for a few sweeps, and rules out the squares that they show no solution to use. Once it has
    /// settled, more would prove nothing.
    weighing weigh();

private:
    double rescale();

    listed_squares* squares_;
    step_meter* meter_;
    live_squares live_;
    weight_proof proof_;
    std::vector<double> amounts_;  // For each line, two to the power of its weight.
    std::vector<double> previous_;
    std::vector<double> sums_;
    std::vector<double> fractions_;  // Of a queen, on each live square.
    std::vector<std::int32_t> weights_;
    int sweeps_ = 0;
};

}  // namespace nqueens::detail
