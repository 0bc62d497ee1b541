#pragma once

// The cheapest set of diagonals has just the required and the favoured ones. A *choice* is a list of changes
// to that set, in one direction. Each change has a price, and alters the sums of the identities.

#include <nqueens/generator.hpp>

#include "model/random.hpp"
#include "search/diagonals/cover.hpp"
#include "search/diagonals/identities.hpp"
#include "search/diagonals/prices.hpp"

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <span>
#include <vector>

namespace nqueens::detail {

/// A choice's cost is counted in such parts of the budget. Prices are rounded down, so no choice is lost.
inline constexpr int whole_budget = 4095;

/// The most optional diagonals of one direction. It is enough for any board up to n = 64.
inline constexpr std::size_t most_optional_diagonals = 128;

struct choice {
    choice operator+(const choice& other) const noexcept {
        return {key + other.key,
                label + other.label,
                {changes[0] | other.changes[0], changes[1] | other.changes[1]},
                cost + other.cost};
    }

    /// Visits the rank of each diagonal that it changes.
    template <std::invocable<std::size_t> Visit>
    void for_each_change(Visit visit) const {
        for (std::size_t word = 0; word < changes.size(); ++word) {
            for (std::uint64_t bits = changes[word]; bits != 0; bits &= bits - 1)
                visit(64 * word + std::countr_zero(bits));
        }
    }

    std::uint64_t key = 0;    ///< What it adds to the identities of its own direction.
    std::uint64_t label = 0;  ///< What it adds to those of both directions.
    std::array<std::uint64_t, most_optional_diagonals / 64> changes{};  ///< A bit for each rank.
    int cost = 0;
};

/// A hash table of choices, by their keys or by their labels.
class choice_table {
public:
    choice_table(std::span<const choice> choices, std::uint64_t choice::* field, step_meter& meter);

    /// The choices with this value, and perhaps some others, that cost at most `limit`.
    [[nodiscard]] auto bucket(std::uint64_t value, int limit) const noexcept {
        const std::size_t hash = hash_of(value, starts_.size() - 1);
        return std::span(choices_).subspan(starts_[hash], starts_[hash + 1] - starts_[hash]) |
               std::views::take_while([limit](const choice& each) { return each.cost <= limit; });
    }

private:
    static std::uint32_t hash_of(std::uint64_t value, std::size_t buckets) noexcept {
        return static_cast<std::uint32_t>(scramble(value) & (buckets - 1));
    }

    std::vector<choice> choices_;        // By bucket, and then by cost.
    std::vector<std::uint32_t> starts_;  // Of each bucket, and the end of the last.
};

/// What the changes must add to an identity, so that its sum is 0.
std::uint64_t shortfall(const cover& at, const prices& priced, const identity& labels);

/// The choices of one direction that obey the identities which involve no other diagonals.
class direction_choices {
public:
    direction_choices(const cover& at, const prices& priced, const identities& all, std::size_t direction);

    /// The optional diagonals by rank: the cheapest to change comes first.
    [[nodiscard]] std::span<const cover::id> lines() const noexcept { return lines_; }

    /// The highest limit for which `up_to` looks at no more than this many combinations of each half.
    [[nodiscard]] int limit_for(double effort) const;

    /// Those that cost at most `limit`, in batches. A batch may be empty, since each is a chance to pause.
    /// At most `room` choices are held in a table.
    [[nodiscard]] generator<std::vector<choice>> up_to(int limit, std::size_t room) const;

private:
    step_meter* meter_;
    std::vector<cover::id> lines_;
    std::vector<choice> singles_;  // By rank.
    std::uint64_t wanted_key_ = 0;
    std::vector<double> efforts_;  // By limit.
};

}  // namespace nqueens::detail
