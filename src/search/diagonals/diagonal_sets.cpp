// A set is a choice for each direction. They are found by meeting in the middle, twice:
//
//     half of the rising diagonals  --+
//     the other half                --+-- rising choices  --+
//                                                           +-- sets
//     half of the falling diagonals --+-- falling choices --+
//     the other half                --+
//
// The first joins (choices.cpp) match the identities of one direction, and the last join matches them all.

#include "search/diagonals/diagonal_sets.hpp"

#include <algorithm>
#include <utility>

namespace nqueens::detail {
namespace {

/// Each round of listing takes this many times the effort of the one before.
constexpr double growth_per_round = 4;

/// Beyond this many cuts, the one that has been of no use for longest is dropped.
constexpr std::size_t most_cuts = 256;

constexpr std::uint64_t steps_per_lookup = 10;
constexpr std::uint64_t steps_per_partner = 3;
constexpr std::uint64_t steps_per_cut = 30;
constexpr double steps_between_pauses = 100'000;

}  // namespace

bool diagonal_sets::can_list(const cover& at) {
    return !at.is_decided() && std::max(at.optional_lines(cover::rising).size(),
                                        at.optional_lines(cover::falling).size()) <= most_optional_diagonals;
}

diagonal_sets::diagonal_sets(const cover& at, const prices& priced, std::size_t room)
    : diagonal_sets(at, priced, identities(at), room) {}

diagonal_sets::diagonal_sets(const cover& at, const prices& priced, const identities& all, std::size_t room)
    : meter_(at.meter),
      room_(room),
      directions_{{{at, priced, all, cover::rising}, {at, priced, all, cover::falling}}},
      wanted_label_(shortfall(at, priced, all.mixed())),
      cheapest_(at.needs) {
    for (cover::id line = 0; line < at.line_count(); ++line) {
        if (at.needs[line] == need::optional)
            cheapest_[line] = priced.favours(line) ? need::required : need::closed;
    }
}

generator<std::optional<diagonal_set>> diagonal_sets::list(double first_effort) {
    limits done{-1, -1};
    limits needed{whole_budget, whole_budget};
    for (double effort = first_effort; done[0] < needed[0] || done[1] < needed[1];
         effort *= growth_per_round) {
        // 1. List the sets whose choices are within the limits that this much effort can reach.
        const limits now{std::min(needed[0], directions_[0].limit_for(effort)),
                         std::min(needed[1], directions_[1].limit_for(effort))};
        co_yield elements_of(round(now, done));
        done = now;

        // 2. Whatever one direction must cost at least, the other cannot spend.
        for (const std::size_t side : {0U, 1U})
            needed[1 - side] =
                std::min(needed[1 - side], whole_budget - std::min(least_costs_[side], done[side] + 1));
    }
}

/// The sets that are within the limits `now`, but were not within those `before`.
generator<std::optional<diagonal_set>> diagonal_sets::round(limits now, limits before) {
    std::vector<choice> rising;
    for (const std::vector<choice>& batch : directions_[0].up_to(now[0], room_)) {
        for (const choice& each : batch) {
            least_costs_[0] = std::min(least_costs_[0], each.cost);
            if (rising.size() == room_) co_yield elements_of(join(std::exchange(rising, {}), now, before));
            rising.push_back(each);
        }
        co_yield std::nullopt;
    }
    co_yield elements_of(join(std::move(rising), now, before));
}

generator<std::optional<diagonal_set>> diagonal_sets::join(std::vector<choice> rising, limits now,
                                                           limits before) {
    const choice_table table(std::exchange(rising, {}), &choice::label, *meter_);
    std::uint64_t last_pause = meter_->steps();
    for (const std::vector<choice>& batch : directions_[1].up_to(now[1], room_)) {
        for (const choice& falling : batch) {
            meter_->add(steps_per_lookup);
            least_costs_[1] = std::min(least_costs_[1], falling.cost);
            for (const choice& partner :
                 table.bucket(wanted_label_ - falling.label, whole_budget - falling.cost)) {
                if (is_new_set({&partner, &falling}, before)) co_yield set_of({&partner, &falling});
                if (meter_->steps_since(last_pause) < steps_between_pauses) continue;
                co_yield std::nullopt;
                last_pause = meter_->steps();
            }
        }
        co_yield std::nullopt;
    }
}

bool diagonal_sets::is_new_set(choice_pair both, limits before) {
    meter_->add(steps_per_partner);
    const bool is_old = both[0]->cost <= before[0] && both[1]->cost <= before[1];
    return !is_old && both[0]->label + both[1]->label == wanted_label_ && !is_cut_off(both);
}

void diagonal_sets::add_cut(const prices& priced) {
    cut added{.costs = {}, .budget = priced.budget()};
    for (const std::size_t side : {0U, 1U}) {
        for (const cover::id line : directions_[side].lines()) {
            // If the cheapest set pays this price, then the change saves it.
            const bool is_paid = priced.favours(line) != (cheapest_[line] == need::required);
            added.costs[side].push_back(is_paid ? -priced.of(line) : priced.of(line));
            if (is_paid) added.budget -= priced.of(line);
        }
    }
    if (cuts_.size() == most_cuts) cuts_.pop_back();
    cuts_.insert(cuts_.begin(), std::move(added));
}

bool diagonal_sets::is_cut_off(choice_pair both) {
    const auto found = std::ranges::find_if(cuts_, [&](const cut& each) {
        meter_->add(steps_per_cut);
        std::int64_t cost = 0;
        for (const std::size_t side : {0U, 1U})
            both[side]->for_each_change([&](std::size_t rank) { cost += each.costs[side][rank]; });
        return cost > each.budget;
    });
    if (found == cuts_.end()) return false;
    std::rotate(cuts_.begin(), found, found + 1);
    return true;
}

diagonal_set diagonal_sets::set_of(choice_pair both) const {
    diagonal_set set = cheapest_;
    for (const std::size_t side : {0U, 1U}) {
        both[side]->for_each_change([&](std::size_t rank) {
            need& changed = set[directions_[side].lines()[rank]];
            changed = changed == need::required ? need::closed : need::required;
        });
    }
    return set;
}

}  // namespace nqueens::detail
