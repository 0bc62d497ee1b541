#pragma once

#include "model/random.hpp"
#include "search/lines/exact_search.hpp"
#include "search/lines/large/greedy_start.hpp"
#include "search/remainder.hpp"
#include "search/tuning.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace nqueens::detail {

/// How much a try may do.
struct effort {
    /// Leaves more rows to the line search, but not all: the greedy queens are what makes tries differ. Then
    /// has more patience instead, so that in the end some try runs to completion.
    void raise(std::size_t open_rows) {
        const std::size_t more = std::min(window + window / 2 + 1, open_rows - 1);
        if (window < more && more <= remainder::rows_that_fit) {
            window = more;
        } else {
            dead_ends *= 4;
        }
    }

    std::size_t window = 0;
    std::uint64_t dead_ends = tuned::dead_ends_per_try;
};

/// One try at a large board: a greedy start, and the line search on the rows that it leaves.
class greedy_try {
public:
    greedy_try(position& start, branching rule, std::uint64_t seed, step_meter& meter)
        : start_(&start), meter_(&meter), rule_(rule), random_(seed), greedy_(start, meter) {}

    /// Afresh each time. If it runs out of patience, it leaves only the givens in the position.
    outcome run(effort spent) {
        patience left(spent.dead_ends);
        greedy_.restart(spent.window, random_.next());
        outcome result = outcome::found;
        while ((result = greedy_.next(left)) == outcome::found) {
            window_ = remainder::of(*start_, *meter_);
            result = lines_.emplace(window_, rule_, random_.next(), *meter_).next(left);
            if (result != outcome::exhausted || start_->placed_count() == 0) break;
            // Loading the next start costs about as much as a dead end for each row.
            result = outcome::out_of_patience;
            if (!left.spend(spent.window)) break;
        }
        if (result == outcome::out_of_patience) greedy_.take_back_all();
        return result;
    }

    /// After a find: the rows that the greedy start left, and the search that has just filled them.
    [[nodiscard]] const remainder& window() const noexcept { return window_; }
    exact_search& lines() { return lines_.value(); }  // NOLINT(*-unchecked-optional-access)

private:
    position* start_;
    step_meter* meter_;
    branching rule_;
    random_source random_;
    greedy_start greedy_;
    remainder window_;
    std::optional<exact_search> lines_;
};

}  // namespace nqueens::detail
