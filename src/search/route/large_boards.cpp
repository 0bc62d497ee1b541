#include "search/route/large_boards.hpp"

#include "search/lines/large/greedy_try.hpp"
#include "search/lines/line_search.hpp"
#include "search/remainder.hpp"
#include "search/route/neighbours.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace nqueens::detail {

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
