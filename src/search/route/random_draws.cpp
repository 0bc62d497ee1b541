// A random search finds some solutions far more often than others. So a puzzle is listed once and drawn from
// exactly, if that is affordable. Otherwise each board comes from a random search, and is then mixed by
// random moves.

#include "model/givens.hpp"
#include "model/random.hpp"
#include "search/route/board_set.hpp"
#include "search/route/recipes.hpp"
#include "search/route/survey.hpp"
#include "search/slides/sliding_board.hpp"
#include "search/tuning.hpp"

#include <algorithm>
#include <utility>

namespace nqueens::detail {
namespace {

/// Continues a listing for some steps, and keeps its boards. Returns whether the set now has them all.
bool hold_more(board_set& held, const search& listing, double steps, step_meter& meter) {
    allowance allowed{steps};
    for (const board& found : boards_of(within(allowed, listing, meter), meter)) {
        if (held.is_full()) return false;
        held.insert(found);
    }
    return !allowed.is_spent();
}

}  // namespace

// NOLINTBEGIN(performance-unnecessary-value-param): a coroutine needs its own.

search mixed(search draws, const puzzle& problem, board_editor& queens, std::uint64_t seed,
             step_meter& meter) {
    sliding_board slides(problem, seed, meter);
    for (const turn& found : draws) {
        if (!found.is_pause()) slides.mix(queens, slides.enough_sweeps());
        co_yield found;
    }
}

search random_draws(const puzzle& problem, subproblem sub, row_space rows, std::uint64_t seed) {
    if (!finds_one(one_solution(sub, rows), sub.meter)) co_return;
    random_source random(seed);
    search fresh = by_random_searches(sub, random.next());
    const search draws = mixed(std::move(fresh), problem, sub.queens, random.next(), sub.meter);

    const survey costs(sub);
    const double estimate = costs.least_steps() + tuned::steps_to_hold_a_board * costs.boards;
    const double little =
        is_empty_board(problem) ? tuned::steps_to_list_a_board : tuned::steps_to_list_a_puzzle;
    const search listing = all_in_any_order(sub, rows);
    board_set held(sub.rest, tuned::known_board_bytes);
    double steps = std::max(estimate, little);
    while (!held.is_full()) {
        // 1. A listing is affordable if it costs little, or once the draws have cost as much as it would.
        allowance until_affordable{steps - little};
        co_yield elements_of(within(until_affordable, draws, sub.meter));

        // 2. List the solutions, and draw from them. If the estimate was too low, continue later.
        if (hold_more(held, listing, tuned::overrun * steps, sub.meter)) {
            while (true) co_yield held.write(random.below(held.size()), sub.queens);
        }
        steps *= 2;
    }

    // 3. There are too many solutions to hold.
    co_yield elements_of(draws);
}

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace nqueens::detail
