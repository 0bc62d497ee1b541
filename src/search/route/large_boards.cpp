// A large board is filled greedily, but for a window of its last rows, which the line search finishes. One
// unlucky choice can stall backtracking for ever, so a try that meets many dead ends is dropped for another.

#include "model/random.hpp"
#include "search/lines/large/greedy_start.hpp"
#include "search/lines/line_search.hpp"
#include "search/remainder.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace nqueens::detail {
namespace {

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

}  // namespace

search by_greedy_tries(position& start, board_editor& queens, step_meter& meter,
                       std::optional<std::uint64_t> seed, std::size_t window) {
    greedy_try attempt(start, seed ? branching::random : branching::tightest_crossing, seed.value_or(0),
                       meter);
    do {
        effort next{window};
        for (int tries = 1;; ++tries) {
            const outcome result = attempt.run(next);
            if (result == outcome::exhausted) co_return;
            if (result == outcome::found) break;
            co_yield pause;
            if (tries % tuned::greedy_tries_per_round == 0) next.raise(start.open_count());
        }
        for (std::size_t index = 0; index < start.placed_count(); ++index) queens.place(start.placed(index));
        queens.place(attempt.lines().queens());
        co_yield queens.current();
    } while (seed);

    const std::vector<square> completion(attempt.lines().queens().begin(), attempt.lines().queens().end());
    const subproblem sub{queens, attempt.window(), meter};
    co_yield elements_of(with_neighbours(sub, complete_by_lines(attempt.lines(), queens), completion));
    co_yield elements_of(by_widening(start, completion, queens, meter, window));
}

// When the line search has found every solution of its window, the window is doubled. The search continues as
// if it had placed the freed queens itself, so it reaches every solution once. A window takes memory for all
// its free squares. In practice it stays small, because a window with many free squares has very many
// solutions.
search by_widening(position& start, std::vector<square> completion, board_editor& queens, step_meter& meter,
                   std::size_t window) {
    while (start.placed_count() > 0) {
        std::vector<square> freed(std::min(std::max(start.open_count(), window), start.placed_count()));
        std::generate(freed.rbegin(), freed.rend(), [&] { return start.take_back(); });
        completion.insert(completion.end(), freed.begin(), freed.end());
        const subproblem sub{queens, remainder::of(start, meter), meter};
        exact_search lines(sub.rest, branching::tightest_crossing, 0, meter);
        lines.skip(freed);
        co_yield elements_of(with_neighbours(sub, complete_by_lines(lines, queens), completion));
    }
}

}  // namespace nqueens::detail
