// Only + - * / and sqrt occur here, in a fixed order, and the build forbids fusing them. IEEE 754 then
// gives the same bits, and so the same boards, on every machine.

#include "search/lines/guides/beliefs.hpp"

#include "search/lines/ranked.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace nqueens::detail {
namespace {

using id = free_squares::id;

/// With so few open rows, backtracking is quicker than believing.
constexpr std::size_t unguided_rows = 16;

constexpr int sweeps_at_start = 30;
constexpr int sweeps_per_advice = 5;

/// Far from the end one queen changes little, so an advice places another for each so many open rows.
constexpr std::size_t rows_per_extra_queen = 32;
constexpr std::size_t rows_filled_singly = 64;

/// Odds are raised by up to such a share at random, so that tries differ. Mostly a little is best, but where
/// the beliefs are simply wrong, only more gets past them.
constexpr std::array noise_by_try{0.3F, 0.3F, 0.6F, 0.3F, 0.3F, 0.6F, 1.5F, 4.0F};

// Bounds that keep a product of messages finite, and a difference of sums above its rounding error.
constexpr float least_message = 1e-9F;
constexpr float least_share = 1e-5F;

constexpr std::uint64_t steps_per_swept_square = 10;

}  // namespace

belief_guide::belief_guide(listed_squares& squares, std::uint64_t seed, step_meter& meter)
    : squares_(&squares), meter_(&meter), random_(seed), sums_(squares.line_count()) {
    for (std::vector<float>& told : latest_) {
        meter.add(live_squares::steps_per_pass * squares.cell_count());
        told.assign(squares.cell_count(), 1);
    }
}

void belief_guide::restart() {
    ++tries_;
    if (has_started_) latest_ = at_start_;
}

bool belief_guide::advise() {
    if (squares_->open_rows() <= unguided_rows) return false;
    live_.gather(*squares_, *meter_);
    for (std::size_t direction = 0; direction < live_squares::directions; ++direction) {
        live_.pass(*meter_);
        told_[direction].resize(live_.size());
        std::ranges::transform(live_.cells, told_[direction].begin(),
                               [&](id cell) { return latest_[direction][cell]; });
    }
    for (std::vector<float>* scratch : {&wanted_, &totals_}) {
        live_.pass(*meter_);
        scratch->resize(live_.size());
    }
    for (int count = has_started_ ? sweeps_per_advice : sweeps_at_start; count > 0; --count) sweep();
    for (std::size_t direction = 0; direction < live_squares::directions; ++direction) {
        live_.pass(*meter_);
        for (std::size_t index = 0; index < live_.size(); ++index)
            latest_[direction][live_.cells[index]] = told_[direction][index];
        if (!has_started_) at_start_[direction] = latest_[direction];
    }
    has_started_ = true;
    choose_likeliest();
    return true;
}

// A line tells a square 1 / (d + the sum of how much its other squares are wanted). A row or column must
// have a queen, so d = 0; a diagonal may stay empty, so d = 1.
void belief_guide::sweep() {
    const std::size_t count = live_.size();
    for (std::size_t direction = 0; direction < live_squares::directions; ++direction) {
        meter_->add(steps_per_swept_square * count / live_squares::directions);
        const auto other = [&](std::size_t offset) {
            return told_[(direction + offset) % live_squares::directions].data();
        };
        const std::array others{other(1), other(2), other(3)};
        for (std::size_t index = 0; index < count; ++index)
            wanted_[index] = others[0][index] * others[1][index] * others[2][index];

        const std::span<const id> line_of = live_.line_of[direction];
        for (const id line : live_.lines[direction])
            sums_[line] = live_squares::is_diagonal(direction) ? 1 : 0;
        for (std::size_t index = 0; index < count; ++index) sums_[line_of[index]] += wanted_[index];
        for (std::size_t index = 0; index < count; ++index) totals_[index] = sums_[line_of[index]];

        // The geometric mean with the old message keeps the rounds from swinging.
        for (std::size_t index = 0; index < count; ++index) {
            const float total = totals_[index];
            const float rest = std::max(total - wanted_[index], total * least_share + least_message);
            told_[direction][index] = std::sqrt(told_[direction][index] / rest) + least_message;
        }
    }
}

void belief_guide::choose_likeliest() {
    live_.pass(*meter_);
    ranking_.resize(live_.size());
    for (std::size_t index = 0; index < live_.size(); ++index) {
        const float odds = told_[0][index] * told_[1][index] * told_[2][index] * told_[3][index];
        const float luck =
            1 + noise_by_try[tries_ % noise_by_try.size()] * static_cast<float>(random_.below(1024)) / 1024;
        ranking_[index] = ranked(odds * luck, live_.cells[index]);
    }
    live_.pass(*meter_);
    const std::size_t extra =
        (std::max(squares_->open_rows(), rows_filled_singly) - rows_filled_singly) / rows_per_extra_queen;
    const auto last = ranking_.begin() + static_cast<std::ptrdiff_t>(1 + extra);
    std::ranges::partial_sort(ranking_, last, std::greater{});
    for (const std::uint64_t rank : std::span(ranking_.begin(), last)) {
        if (squares_->place_forced()) return;
        if (const auto cell = static_cast<id>(rank); squares_->is_free(cell)) squares_->choose(cell);
    }
}

}  // namespace nqueens::detail
