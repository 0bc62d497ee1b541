#include "search/diagonals/relaxation.hpp"

#include "search/diagonals/prices.hpp"

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace nqueens::detail {
namespace {

constexpr int sweeps_per_pricing = 4;

/// A relaxation takes its least sweeps, and goes on while each pricing still moves the budget.
struct sweep_limits {
    int least_sweeps;
    int most_sweeps;
    double least_move;  ///< As a share of the budget.
};

constexpr sweep_limits brief_limits{8, 96, 0.1};

/// A puzzle can miss a fractional placement so narrowly that the weights take hundreds of sweeps to run away.
constexpr sweep_limits full_limits{40, 3000, 0.0001};

/// With more momentum than this, the weights swing for long after they could have settled.
constexpr double greatest_momentum = 0.97;

constexpr int sweeps_to_sharpen = 400;
constexpr int sweeps_to_cut = 100;

/// Below a sharpness of 2, a correction can overshoot.
constexpr float least_sharpness = 2;
constexpr float greatest_sharpness = 50;

/// The natural logarithm of the factor by which the sharpness would grow over all the sweeps. It reaches the
/// greatest after 70% of them, and the weights settle in the rest.
constexpr float sharpness_rise = 4.6F;

/// The logarithm of the odds with which a cut pushes each diagonal.
constexpr logarithm cut_bias = 12 * log_of_two;

/// Luck raises a square's fraction by up to about a quarter, so that searches with different seeds differ.
constexpr logarithm greatest_luck = log_of_two / 3;

/// The sum of four weights must fit in a logarithm, even just after a correction.
constexpr logarithm greatest_weight = 500'000'000;

constexpr std::uint64_t steps_to_scale_a_square = 1;  // In each of the five passes of a sweep.
constexpr std::uint64_t steps_to_scale_a_line = 3;

/// Given an optional line and the fraction of a queen that it holds, says by what factor it is too full.
template <class Function>
concept fullness_function = std::is_invocable_r_v<float, Function, std::size_t, float>;

class scaler {
public:
    explicit scaler(cover& at) : at_(&at) { at.earlier_weights = at.weights; }

    [[nodiscard]] int sweeps() const noexcept { return sweeps_; }

    void sweep(const fullness_function auto& fullness) {
        at_->meter->add(steps_to_scale_a_line * at_->line_count());
        keep_moving();
        find_fractions();
        factors_.assign(at_->line_count(), 0);
        for (std::size_t direction = 0; direction < cover::directions; ++direction)
            correct(direction, fullness);
        ++sweeps_;
    }

private:
    /// Each weight first repeats most of its last change, and more as the sweeps go on (Nesterov's momentum).
    void keep_moving() {
        const auto momentum = static_cast<float>(std::min(sweeps_ / (sweeps_ + 3.0), greatest_momentum));
        const std::span weights(at_->weights);
        const std::span earlier(at_->earlier_weights);
        for (std::size_t line = 0; line < weights.size(); ++line) {
            const logarithm now = weights[line];
            const auto change = static_cast<logarithm>(momentum * static_cast<float>(now - earlier[line]));
            weights[line] = std::clamp(now + change, -greatest_weight, greatest_weight);
            earlier[line] = now;
        }
    }

    /// This takes two loops so that the compiler can vectorise the second.
    void find_fractions() {
        at_->meter_pass(steps_to_scale_a_square);
        exponents_.resize(at_->squares.size());
        fractions_.resize(at_->squares.size());
        std::ranges::transform(at_->squares, exponents_.begin(),
                               [&](const cover::four_lines& lines) { return sum_over(lines, at_->weights); });
        std::ranges::transform(exponents_, fractions_.begin(), [](logarithm each) { return power_of(each); });
    }

    void correct(std::size_t direction, const fullness_function auto& fullness) {
        // 1. Add up the fractions on each line. They first catch up with the direction before.
        at_->meter_pass(steps_to_scale_a_square);
        for (std::size_t index = 0; const cover::four_lines& lines : at_->squares) {
            if (direction > 0) fractions_[index] *= factors_[lines[direction - 1]];
            factors_[lines[direction]] += fractions_[index++];
        }

        // 2. A required line should hold 1, so its sum is the factor by which it is too full.
        const std::size_t begin = at_->starts[direction];
        const std::size_t end = at_->starts[direction + 1];
        for (std::size_t line = begin; direction >= cover::rising && line < end; ++line) {
            if (at_->needs[line] == need::optional) factors_[line] = fullness(line, factors_[line]);
        }

        // 3. Lower each weight by that factor, and leave the inverse for the fractions.
        for (std::size_t line = begin; line < end; ++line) {
            at_->weights[line] -= logarithm_of(factors_[line]);
            factors_[line] = 1 / factors_[line];
        }
    }

    cover* at_;
    int sweeps_ = 0;
    std::vector<logarithm> exponents_;  // By square.
    std::vector<float> fractions_;      // By square.
    std::vector<float> factors_;        // By line.
};

/// Returns false, and changes nothing, if a weight would come near its bound.
bool magnify_weights(cover& at, float factor) {
    const auto [least, greatest] = std::ranges::minmax(at.weights);
    if (std::max(-least, greatest) > greatest_weight / 2) return false;
    for (std::vector<logarithm>* weights : {&at.weights, &at.earlier_weights}) {
        for (logarithm& weight : *weights)
            weight = static_cast<logarithm>(factor * static_cast<float>(weight));
    }
    return true;
}

/// Sweeps under another rule: the odds that an optional line is empty are 2^(weight / sharpness + bias). The
/// sharpness rises little by little, and the weights with it, as in annealing. The fractions then tend to
/// make the use of the diagonals as even as it can be, whatever that does to the squares.
// NOLINTNEXTLINE(performance-unnecessary-value-param): a coroutine needs its own.
search anneal(cover& at, std::vector<logarithm> biases, int sweeps) {
    float sharpness = least_sharpness;
    const float growth = 1 + sharpness_rise / static_cast<float>(sweeps);
    const auto fullness = [&](std::size_t line, float held) {
        const auto softened = static_cast<logarithm>(static_cast<float>(at.weights[line]) / sharpness);
        return held * (1 + power_of(softened + biases[line]));
    };
    for (scaler scaling(at); scaling.sweeps() < sweeps;) {
        if (sharpness < greatest_sharpness && magnify_weights(at, growth)) sharpness *= growth;
        scaling.sweep(fullness);
        co_yield pause;
    }
}

}  // namespace

search relax(cover& at, thoroughness wanted) {
    const sweep_limits limits = wanted == thoroughness::brief ? brief_limits : full_limits;
    const auto fullness = [&](std::size_t line, float held) { return held + power_of(at.weights[line]); };
    double earlier_budget = std::numeric_limits<double>::infinity();
    for (scaler scaling(at); !at.is_decided() && scaling.sweeps() < limits.most_sweeps;) {
        for (int count = 0; count < sweeps_per_pricing; ++count) scaling.sweep(fullness);
        const prices now(at);
        now.rule_out(at);
        co_yield pause;

        const auto budget = static_cast<double>(now.budget());
        const bool is_moving =
            std::abs(std::exchange(earlier_budget, budget) - budget) > limits.least_move * budget;
        if (!is_moving && scaling.sweeps() >= limits.least_sweeps) co_return;
    }
}

search sharpen(cover& at) { return anneal(at, std::vector<logarithm>(at.line_count()), sweeps_to_sharpen); }

// Where a line cannot give way to its bias, its weight must grow to hold it back.
search push_towards(const diagonal_set& set, cover& at) {
    std::vector<logarithm> biases;
    biases.reserve(set.size());
    for (const need each : set) biases.push_back(each == need::closed ? cut_bias : -cut_bias);
    return anneal(at, std::move(biases), sweeps_to_cut);
}

double diagonal_entropy(const cover& at) {
    double sum = 0;
    for (cover::id line = at.starts[cover::rising]; line < at.line_count(); ++line) {
        const float empty = power_of(at.weights[line]);
        if (at.needs[line] != need::optional || empty >= 1) continue;
        for (const float share : {empty, 1 - empty}) sum -= share * static_cast<float>(logarithm_of(share));
    }
    return sum / log_of_two;
}

std::vector<cover::four_lines>::const_iterator likeliest_square(const cover& at, random_source& random) {
    at.meter_pass(2 * steps_to_scale_a_square);
    auto likeliest = at.squares.begin();
    logarithm greatest = std::numeric_limits<logarithm>::min();
    for (auto each = at.squares.begin(); each != at.squares.end(); ++each) {
        const logarithm odds =
            sum_over(*each, at.weights) + static_cast<logarithm>(random.below(greatest_luck));
        if (odds > greatest) likeliest = each;
        greatest = std::max(greatest, odds);
    }
    return likeliest;
}

}  // namespace nqueens::detail
