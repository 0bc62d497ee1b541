#include "search/diagonals/choices.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace nqueens::detail {
namespace {

constexpr std::uint64_t steps_to_sort_a_choice = 10;
constexpr std::uint64_t steps_to_list_a_choice = 30;

constexpr std::size_t choices_per_batch = 1024;

/// A stable counting sort of indices. Returns where each bucket starts, and where the last one ends.
std::vector<std::uint32_t> sort_by_bucket(std::vector<std::uint32_t>& indices,
                                          std::span<const std::uint32_t> bucket_of, std::size_t buckets) {
    std::vector<std::uint32_t> starts(buckets + 1);
    for (const std::uint32_t bucket : bucket_of) ++starts[bucket];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<std::uint32_t> sorted(indices.size());
    for (std::size_t left = indices.size(); left-- > 0;)
        sorted[--starts[bucket_of[indices[left]]]] = indices[left];
    indices = std::move(sorted);
    return starts;
}

/// Counts the combinations of some changes, for every limit on their cost.
class combination_counts {
public:
    explicit combination_counts(int highest_limit) : counts_(highest_limit + 1, 1) {}

    /// What the count for the highest limit would be with one more change.
    [[nodiscard]] double highest_with(const choice& single) const noexcept {
        return counts_.back() + (single.cost < std::ssize(counts_) ? counts_.rbegin()[single.cost] : 0);
    }

    void add(const choice& single, step_meter& meter) {
        meter.add(counts_.size() / 2);
        for (std::ptrdiff_t limit = std::ssize(counts_) - 1; limit >= single.cost; --limit)
            counts_[limit] += counts_[limit - single.cost];
    }

    [[nodiscard]] const std::vector<double>& by_limit() const noexcept { return counts_; }

private:
    std::vector<double> counts_;
};

/// Every combination of the changes that costs at most `limit`. The changes must come cheapest first.
generator<choice> combinations(std::span<const choice> singles, int limit) {
    struct prefix {
        choice sum;
        std::size_t next = 0;
    };
    std::vector<prefix> path(1);
    co_yield path.back().sum;
    while (!path.empty()) {
        auto& [sum, next] = path.back();
        if (next == singles.size() || sum.cost + singles[next].cost > limit) {
            path.pop_back();
            continue;
        }
        const prefix longer{sum + singles[next], next + 1};
        ++next;
        path.push_back(longer);
        co_yield longer.sum;
    }
}

}  // namespace

choice_table::choice_table(std::span<const choice> choices, std::uint64_t choice::* field,
                           step_meter& meter) {
    const std::size_t buckets = std::bit_ceil(choices.size());
    std::vector<std::uint32_t> order;
    std::vector<std::uint32_t> costs;
    std::vector<std::uint32_t> hashes;
    for (std::vector<std::uint32_t>* each : {&order, &costs, &hashes}) each->reserve(choices.size());
    for (const choice& each : choices) {
        meter.add(steps_to_sort_a_choice);
        order.push_back(static_cast<std::uint32_t>(order.size()));
        costs.push_back(each.cost);
        hashes.push_back(hash_of(each.*field, buckets));
    }
    sort_by_bucket(order, costs, whole_budget + 1);
    meter.add(steps_to_sort_a_choice * choices.size());
    starts_ = sort_by_bucket(order, hashes, buckets);
    choices_.reserve(choices.size());
    for (const std::uint32_t index : order) {
        meter.add(2 * steps_to_sort_a_choice);
        choices_.push_back(choices[index]);
    }
}

std::uint64_t shortfall(const cover& at, const prices& priced, const identity& labels) {
    std::uint64_t missing = 0;
    for (cover::id line = 0; line < at.line_count(); ++line) {
        if (at.needs[line] == need::required || priced.favours(line)) missing -= labels[line];
    }
    return missing;
}

direction_choices::direction_choices(const cover& at, const prices& priced, const identities& all,
                                     std::size_t direction)
    : meter_(at.meter), lines_(at.optional_lines(direction)) {
    const identity keys = all.ignoring(direction == cover::rising ? cover::falling : cover::rising).mixed();
    const identity labels = all.mixed();
    wanted_key_ = shortfall(at, priced, keys);

    std::ranges::sort(lines_, {}, [&](cover::id line) { return std::pair(priced.of(line), line); });
    combination_counts of_half(whole_budget);
    for (std::size_t rank = 0; rank < lines_.size(); ++rank) {
        const cover::id line = lines_[rank];
        const std::uint64_t sign = priced.favours(line) ? UINT64_MAX : 1;
        choice single{sign * keys[line], sign * labels[line]};
        single.changes[rank / 64] = std::uint64_t{1} << (rank % 64);
        const std::int64_t too_dear = priced.budget() + 1;
        single.cost = static_cast<int>(std::min(priced.of(line), too_dear) * (whole_budget + 1) / too_dear);
        singles_.push_back(single);
        if (rank % 2 == 0) of_half.add(single, *meter_);
    }
    efforts_ = of_half.by_limit();
}

int direction_choices::limit_for(double effort) const {
    return static_cast<int>(std::ranges::upper_bound(efforts_, effort) - efforts_.begin()) - 1;
}

// A meet in the middle.
generator<std::vector<choice>> direction_choices::up_to(int limit, std::size_t room) const {
    if (limit < 0) co_return;

    // 1. Put every second diagonal into the held half, as long as its combinations fit.
    std::vector<choice> held_half;
    std::vector<choice> other_half;
    combination_counts counts(limit);
    for (std::size_t rank = 0; rank < singles_.size(); ++rank) {
        const bool is_held =
            rank % 2 == 1 && counts.highest_with(singles_[rank]) <= static_cast<double>(room);
        if (is_held) counts.add(singles_[rank], *meter_);
        (is_held ? held_half : other_half).push_back(singles_[rank]);
    }

    // 2. Make a table of those combinations.
    std::vector<choice> held;
    held.reserve(static_cast<std::size_t>(counts.by_limit().back()));
    for (const choice& each : combinations(held_half, limit)) {
        meter_->add(steps_to_list_a_choice);
        held.push_back(each);
    }
    const choice_table table(std::exchange(held, {}), &choice::key, *meter_);

    // 3. For each combination of the other half, look up those that make the key right.
    std::vector<choice> batch;
    std::size_t looked_at = 0;
    for (const choice& other : combinations(other_half, limit)) {
        ++looked_at;
        for (const choice& partner : table.bucket(wanted_key_ - other.key, limit - other.cost)) {
            ++looked_at;
            if (other.key + partner.key == wanted_key_) batch.push_back(other + partner);
        }
        if (looked_at < choices_per_batch) continue;
        meter_->add(steps_to_list_a_choice * std::exchange(looked_at, 0));
        co_yield batch;
        batch.clear();
    }
    co_yield batch;
}

}  // namespace nqueens::detail
