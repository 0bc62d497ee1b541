// To find weights, let queens be divisible. Each line has an amount, and the fraction of a queen on a square
// is the product of its four. Rescale the lines in turn, so that each row and column holds one queen and each
// diagonal at most one (iterative scaling). If no such placement exists the amounts run away, and their
// logarithms are the weights of a proof.

#include "search/lines/guides/weights.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace nqueens::detail {
namespace {

using id = free_squares::id;

constexpr int sweeps_per_proof = 5;

// A puzzle can miss a fractional placement so narrowly that the amounts take hundreds of sweeps to run away.
constexpr int most_sweeps = 3000;
constexpr double settled_change = 1.0001;

constexpr std::uint64_t steps_per_weighed_square = 16;
constexpr std::uint64_t steps_per_proved_removal = 40;  // They are scattered, and miss the cache.

/// A product of four amounts must neither overflow nor vanish.
double bounded(double amount) { return std::clamp(amount, 0x1p-200, 0x1p200); }

/// About 65,536 times the logarithm to base 2. The last bits of std::log differ between machines.
std::int32_t weight_of(double amount) {
    constexpr int fraction_bits = std::numeric_limits<double>::digits - 1;
    const auto bits = std::bit_cast<std::uint64_t>(amount);
    const auto exponent = static_cast<int>(bits >> fraction_bits) - 1023;
    const double x = static_cast<double>(static_cast<std::int64_t>(bits % (1ULL << fraction_bits))) * 0x1p-52;
    return static_cast<std::int32_t>((exponent + x + x * (1 - x) * (0.42 - 0.16 * x)) * 65'536);
}

/// About ratio to the power of `exponent`, for ratios near 1, and bounded for the others.
double damped(double now, double before, double exponent) {
    return ((1 + exponent) * now + (1 - exponent) * before) /
           ((1 - exponent) * now + (1 + exponent) * before);
}

}  // namespace

void weight_proof::check(const live_squares& live, std::span<const std::int32_t> weights, step_meter& meter) {
    // 1. Add up the weights, and score the squares.
    spare_ = 0;
    live.pass(meter);
    scores_.assign(live.size(), 0);
    for (std::size_t direction = 0; direction < live_squares::directions; ++direction) {
        live.pass(meter);
        const std::int32_t most = live_squares::is_diagonal(direction) ? 0 : INT32_MAX;
        for (const id line : live.lines[direction]) spare_ -= std::min(weights[line], most);
        for (std::size_t index = 0; index < live.size(); ++index)
            scores_[index] += std::min(weights[live.line_of[direction][index]], most);
    }

    // 2. A queen scores the best of her row, less what her square falls short of that. Each column then
    //    costs at least its smallest shortfall. What is left of a square's score is 0 or less.
    best_.resize(weights.size());
    for (const std::size_t direction : {listed_squares::row, listed_squares::column}) {
        live.pass(meter);
        const std::span<const id> line_of = live.line_of[direction];
        for (const id line : live.lines[direction]) best_[line] = INT64_MIN;
        for (std::size_t index = 0; index < line_of.size(); ++index)
            best_[line_of[index]] = std::max(best_[line_of[index]], scores_[index]);
        for (std::size_t index = 0; index < line_of.size(); ++index) scores_[index] -= best_[line_of[index]];
        for (const id line : live.lines[direction]) spare_ += best_[line];
    }
}

weigher::weigher(listed_squares& squares, step_meter& meter)
    : squares_(&squares),
      meter_(&meter),
      amounts_(squares.line_count(), 1),
      previous_(amounts_),
      sums_(amounts_.size()),
      weights_(amounts_.size()) {}

weighing weigher::weigh() {
    if (squares_->place_forced()) return weighing::refuted;

    // 1. Rescale a few times.
    live_.gather(*squares_, *meter_);
    double change = 0;
    for (int sweep = 0; sweep < sweeps_per_proof; ++sweep) change = rescale();

    // 2. See what that proves: that there is no solution, or that none uses certain squares.
    for (const std::vector<id>& lines : live_.lines) {
        for (const id line : lines) weights_[line] = weight_of(amounts_[line]);
    }
    proof_.check(live_, weights_, *meter_);
    if (proof_.refutes_all()) return weighing::refuted;
    bool has_ruled_out = false;
    for (std::size_t index = 0; index < live_.size(); ++index) {
        if (!proof_.refutes(index)) continue;
        meter_->add(steps_per_proved_removal);
        squares_->rule_out(live_.cells[index]);
        has_ruled_out = true;
    }
    return has_ruled_out || (change > settled_change && sweeps_ < most_sweeps) ? weighing::undecided
                                                                               : weighing::settled;
}

/// One sweep. Returns the largest factor by which it had to correct a column.
double weigher::rescale() {
    const std::uint64_t steps_per_direction =
        steps_per_weighed_square * live_.size() / (2 * live_squares::directions);
    const auto bounded_for = [](std::size_t direction, double amount) {
        return bounded(live_squares::is_diagonal(direction) ? std::min(amount, 1.0) : amount);
    };

    // Each amount first moves on in the direction of its last change, by more as the sweeps go on (Nesterov).
    const double momentum = sweeps_ / (sweeps_ + 3.0);
    ++sweeps_;
    live_.pass(*meter_);
    fractions_.assign(live_.size(), 1);
    for (std::size_t direction = 0; direction < live_squares::directions; ++direction) {
        meter_->add(steps_per_direction);
        for (const id line : live_.lines[direction]) {
            const double now = amounts_[line];
            const bool is_alone = live_squares::is_diagonal(direction) && squares_->size(line) == 1;
            amounts_[line] =
                is_alone ? 1 : bounded_for(direction, now * damped(now, previous_[line], momentum));
            previous_[line] = now;
        }
        for (std::size_t index = 0; index < live_.size(); ++index)
            fractions_[index] *= amounts_[live_.line_of[direction][index]];
    }

    double change = 1;
    for (std::size_t direction = 0; direction < live_squares::directions; ++direction) {
        meter_->add(steps_per_direction);
        const std::span<const id> line_of = live_.line_of[direction];
        for (const id line : live_.lines[direction]) sums_[line] = std::numeric_limits<double>::min();
        for (std::size_t index = 0; index < line_of.size(); ++index)
            sums_[line_of[index]] += fractions_[index];
        for (const id line : live_.lines[direction]) {
            const double rescaled = bounded_for(direction, amounts_[line] / sums_[line]);
            sums_[line] = rescaled / amounts_[line];
            amounts_[line] = rescaled;
            if (direction == listed_squares::column) change = std::max(change, sums_[line]);
        }
        for (std::size_t index = 0; index < line_of.size(); ++index)
            fractions_[index] *= sums_[line_of[index]];
    }
    return change;
}

}  // namespace nqueens::detail
