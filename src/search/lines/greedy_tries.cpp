// A large board is filled greedily, but for a window of its last rows, which the line search finishes. One
// unlucky choice can stall backtracking for ever, so a try that meets many dead ends is dropped for another.

#include "model/random.hpp"
#include "search/lines/greedy_start.hpp"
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

}  // namespace

search by_greedy_tries(position& start, board_editor& queens, step_meter& meter,
                       std::optional<std::uint64_t> seed, std::size_t window) {
    const branching rule = seed ? branching::random : branching::tightest_crossing;
    random_source random(seed.value_or(0));
    greedy_start greedy(start, meter);
    std::optional<exact_search> rest;
    const auto try_once = [&](effort spent) {
        patience left(spent.dead_ends);
        greedy.restart(spent.window, random.next());
        while (true) {
            if (const outcome started = greedy.next(left); started != outcome::found) return started;
            const outcome result =
                rest.emplace(remainder::of(start, meter), rule, random.next(), meter).next(left);
            if (result != outcome::exhausted || start.placed_count() == 0) return result;
            // Loading the next start costs about as much as a dead end for each row.
            if (!left.spend(spent.window)) return outcome::out_of_patience;
        }
    };

    // NOLINTBEGIN(*-unchecked-optional-access): a try that has found a solution has set `rest`.
    do {
        effort next{window};
        for (int tries = 1;; ++tries) {
            const outcome result = try_once(next);
            if (result == outcome::exhausted) co_return;
            if (result == outcome::found) break;
            greedy.take_back_all();
            co_yield pause;
            if (tries % tuned::greedy_tries_per_round == 0) next.raise(start.open_count());
        }
        for (std::size_t index = 0; index < start.placed_count(); ++index) queens.place(start.placed(index));
        queens.place(rest->queens());
        co_yield queens.current();
    } while (rule == branching::random);

    co_yield elements_of(by_lines(*rest, queens, UINT64_MAX));
    // NOLINTEND(*-unchecked-optional-access)
    co_yield elements_of(by_widening(start, queens, meter, window));
}

// Whenever the line search has used up its rows, as many again are freed, and it goes on as if it had placed
// those queens itself. That reaches every solution once. A window takes memory for all its free squares, but
// a loose one has more boards than anyone can read, and so is never outgrown.
search by_widening(position& start, board_editor& queens, step_meter& meter, std::size_t window) {
    while (start.placed_count() > 0) {
        std::vector<square> freed(std::min(std::max(start.open_count(), window), start.placed_count()));
        std::generate(freed.rbegin(), freed.rend(), [&] { return start.take_back(); });
        exact_search lines(remainder::of(start, meter), branching::tightest_crossing, 0, meter);
        lines.skip(freed);
        co_yield elements_of(by_lines(lines, queens, UINT64_MAX));
    }
}

}  // namespace nqueens::detail
