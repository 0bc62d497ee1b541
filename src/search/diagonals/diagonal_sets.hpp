#pragma once

#include <nqueens/generator.hpp>

#include "search/diagonals/choices.hpp"
#include "search/diagonals/cover.hpp"
#include "search/diagonals/prices.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace nqueens::detail {

/// The sets of diagonals that obey the identities and are within the budget. Each solution uses one of them.
class diagonal_sets {
public:
    /// Whether the cover is undecided, and has few enough optional diagonals.
    static bool can_list(const cover& at);

    /// The budget must not be negative. No table will hold more than `room` choices.
    diagonal_sets(const cover& at, const prices& priced, std::size_t room);

    /// Each set once, those with cheap choices first. An empty element is a chance to pause.
    generator<std::optional<diagonal_set>> list(double first_effort);

    /// From now on, leaves out the sets that are over this budget too. The prices must be of the same cover.
    void add_cut(const prices& priced);

private:
    // These hold something for the rising diagonals, and then for the falling ones.
    using choice_pair = std::array<const choice*, 2>;
    using limits = std::array<int, 2>;

    /// Further prices, in terms of our own changes.
    struct cut {
        std::array<std::vector<std::int64_t>, 2> costs;  // By direction and rank. Some are negative.
        std::int64_t budget = 0;
    };

    diagonal_sets(const cover& at, const prices& priced, const identities& all, std::size_t room);

    generator<std::optional<diagonal_set>> round(limits now, limits before);
    generator<std::optional<diagonal_set>> join(std::vector<choice> rising, limits now, limits before);
    bool is_new_set(choice_pair both, limits before);
    bool is_cut_off(choice_pair both);
    [[nodiscard]] diagonal_set set_of(choice_pair both) const;

    step_meter* meter_;
    std::size_t room_;
    std::array<direction_choices, 2> directions_;
    std::uint64_t wanted_label_;
    diagonal_set cheapest_;
    limits least_costs_{whole_budget + 1, whole_budget + 1};  // Of the choices seen so far.
    std::vector<cut> cuts_;                                   // The latest to be of use comes first.
};

}  // namespace nqueens::detail
