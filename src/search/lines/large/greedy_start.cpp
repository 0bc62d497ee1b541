#include "search/lines/large/greedy_start.hpp"

#include "model/random.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace nqueens::detail {

greedy_start::greedy_start(position& filled, step_meter& meter) : position_(&filled), meter_(&meter) {
    if (2 * filled.problem().blocked().size() > filled.open_count()) find_tight_lines();
}

void greedy_start::find_tight_lines() {
    const auto n = static_cast<std::size_t>(position_->problem().size());
    std::vector<std::uint32_t> blocked(2 * n);
    const auto blocked_on = [&](line at) -> std::uint32_t& {
        return blocked[(at.is_column ? n : 0) + static_cast<std::size_t>(at.index)];
    };
    const position& from = *position_;
    const bool are_all_open = from.open_count() == n;
    for (const square at : from.problem().blocked()) {
        if (!are_all_open && !(from.is_open_row(at.row) && from.is_open_column(at.column))) continue;
        ++blocked_on({false, at.row});
        ++blocked_on({true, at.column});
    }
    meter_->add(steps_per_probe * from.problem().blocked().size());
    for (int index = 0; index < from.problem().size(); ++index) {
        for (const line each : {line{false, index}, line{true, index}}) {
            if (blocked_on(each) > from.open_count() / 2) tight_lines_.push_back(each);
        }
    }
    std::ranges::sort(tight_lines_, std::greater{},
                      [&](line at) { return std::tuple{blocked_on(at), at.is_column, at.index}; });
}

void greedy_start::take_back_all() {
    while (position_->placed_count() > 0) {
        meter_->add(steps_per_placement);
        position_->take_back();
    }
}

void greedy_start::restart(std::size_t rows_to_leave, std::uint64_t seed) {
    take_back_all();
    tried_.reserve(position_->open_count() + 1);
    tried_.assign(1, 0);
    rows_to_leave_ = rows_to_leave;
    seed_ = seed;
    must_backtrack_ = false;
}

outcome greedy_start::next(patience& left) {
    while (true) {
        if (must_backtrack_) {
            if (position_->placed_count() == 0) return outcome::exhausted;
            position_->take_back();
            tried_.pop_back();
        }
        must_backtrack_ = true;
        if (position_->open_count() <= rows_to_leave_) return outcome::found;
        if (place_on(next_line(), tried_.back())) {
            tried_.push_back(0);
            must_backtrack_ = false;
        } else if (!left.spend()) {
            return outcome::out_of_patience;
        }
    }
}

greedy_start::line greedy_start::next_line() const {
    meter_->add(steps_per_placement + tight_lines_.size());
    const auto open = std::ranges::find_if(tight_lines_, [&](line tight) {
        return tight.is_column ? position_->is_open_column(tight.index) : position_->is_open_row(tight.index);
    });
    return open != tight_lines_.end() ? *open : line{false, position_->open_rows().back()};
}

// It depends on the depth alone, so that backtracking finds it again without storing it.
std::size_t greedy_start::first_probe(std::size_t open_count) const noexcept {
    return random_source(seed_ + open_count).below(open_count);
}

bool greedy_start::place_on(line filled, std::uint32_t& tried) {
    const std::span<const int> crossing =
        filled.is_column ? position_->open_rows() : position_->open_columns();
    const std::size_t start = first_probe(crossing.size());
    // On a huge board most of the time goes to cache misses, and this one can be foreseen.
    __builtin_prefetch(
        &crossing[first_probe(crossing.size() - std::min<std::size_t>(crossing.size() - 1, 4))]);
    while (tried < crossing.size()) {
        meter_->add(steps_per_probe);
        const std::size_t place = start + tried++;
        const int other = crossing[place < crossing.size() ? place : place - crossing.size()];
        const square at = filled.is_column ? square{other, filled.index} : square{filled.index, other};
        if (position_->is_free(at)) {
            position_->place(at);
            return true;
        }
    }
    return false;
}

}  // namespace nqueens::detail
