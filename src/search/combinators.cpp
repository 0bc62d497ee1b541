#include "search/combinators.hpp"

#include "search/tuning.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace nqueens::detail {

// NOLINTBEGIN(performance-unnecessary-value-param): a coroutine needs its own.

generator<board> boards_of(search turns, step_meter& meter) {
    for (const turn& found : turns) {
        if (found.batch != nullptr) {
            co_yield elements_of(*found.batch);
        } else if (!found.is_pause()) {
            co_yield *found.solution;
            meter.add_board();
        }
    }
}

bool finds_one(search turns, step_meter& meter) {
    const generator<board> boards = boards_of(std::move(turns), meter);
    return boards.begin() != boards.end();
}

search only(std::function<bool(const board&)> is_wanted, search turns) {
    const auto wanted_of = [](const generator<board>& batch,
                              const std::function<bool(const board&)>& keeps) -> generator<board> {
        for (const board& found : batch) {
            if (keeps(found)) co_yield found;
        }
    };
    for (const turn& found : turns) {
        if (found.batch != nullptr) {
            const generator<board> wanted = wanted_of(*found.batch, is_wanted);
            co_yield turn(found.size, wanted, *found.solution);
        } else {
            co_yield !found.is_pause() && is_wanted(*found.solution) ? found : pause;
        }
    }
}

search within(allowance& allowed, search turns, step_meter& meter) {
    allowed.has_found = false;
    while (!allowed.is_spent()) {
        const std::uint64_t before = meter.steps();
        const std::optional<turn> found = turns.next();
        if (!found) co_return;
        allowed.steps += allowed.per_board * static_cast<double>(found->size) - meter.steps_since(before);
        allowed.has_found = allowed.has_found || !found->is_pause();
        co_yield *found;
    }
}

search race(std::vector<runner> runners, step_meter& meter) {
    // Without a minimum, a runner that pauses without working would get every turn.
    constexpr double least_steps_per_turn = 1000;
    while (true) {
        const double least =
            std::max(std::ranges::min_element(runners, {}, &runner::estimate)->estimate, 1.0);
        runner& last = *std::ranges::min_element(runners, {}, [least](const runner& each) {
            return (each.delay + each.steps_waited) *
                   std::clamp(std::sqrt(each.estimate / least), 1.0, tuned::greatest_handicap);
        });
        const std::uint64_t before = meter.steps();
        const std::optional<turn> found = last.turns.next();
        if (!found) co_return;
        last.steps_waited += std::max(meter.steps_since(before), least_steps_per_turn);
        if (!found->is_pause()) last.steps_waited = 0;
        if (last.revised_estimate != nullptr) last.estimate = *last.revised_estimate;
        co_yield *found;
    }
}

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace nqueens::detail
