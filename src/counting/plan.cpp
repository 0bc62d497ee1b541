// A count needs no order and no first board, so all its jobs go to one engine.

#include "counting/halves/halves.hpp"
#include "search/route/recipes.hpp"
#include "search/route/survey.hpp"
#include "search/tuning.hpp"

#include <algorithm>
#include <cassert>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace nqueens::detail {
namespace {

/// The smallest empty board that is counted by halves. For n = 16, the row search is faster.
constexpr int smallest_board_for_halves = 17;

/// A puzzle that another engine counts in fewer steps is not worth an estimate of counting by halves.
constexpr double fewest_steps_for_halves = 4'000'000;

plan plan_by_rows(const row_task& task, double steps) {
    return {steps,
            [task](std::span<const square> queens) {
                const std::size_t open_rows = task.rows.size() - queens.size();
                return fork{open_rows, open_rows > 0 ? task.branches(queens) : std::vector<square>{}};
            },
            [task](step_meter& meter) -> count_function {
                return [rows = std::make_shared<row_counter>(task, meter)](const restriction& wanted) {
                    assert(wanted.blocked.empty());
                    return rows->count(wanted.queens);
                };
            }};
}

plan plan_by_lines(const remainder& whole, double steps, step_meter& planning) {
    const auto search_for = [&whole](step_meter& meter) {
        return std::make_shared<exact_search>(whole, branching::tightest_crossing, 0, meter);
    };
    return {steps,
            [&whole, lines = search_for(planning)](std::span<const square> queens) {
                const std::size_t open_rows =
                    lines->restart(queens) ? whole.rows.size() - lines->queens().size() : 0;
                return fork{open_rows, open_rows > 0 ? lines->branches() : std::vector<square>{}};
            },
            [search_for](step_meter& meter) -> count_function {
                return [lines = search_for(meter)](const restriction& wanted) {
                    assert(wanted.blocked.empty());
                    std::uint64_t total = 0;
                    for (lines->restart(wanted.queens); lines->next();) ++total;
                    return total;
                };
            }};
}

/// Only the count goes by halves. A listing is still cut by the forks of the engine that will list it.
plan plan_by_halves(const halves_task& task, double steps, fork_function fork_of, step_meter& planning) {
    column_deal deal{[task, &planning](const restriction& wanted) { return task.look_at(wanted, planning); },
                     std::bind_front(&halves_task::deal, task)};
    const auto make_counter = [task](step_meter& meter) -> count_function {
        return std::bind_front(&halves_counter::count, std::make_shared<halves_counter>(task, meter));
    };
    return {steps, std::move(fork_of), make_counter, std::move(deal)};
}

/// An empty board looks the same in every orientation, and is as loose as a puzzle can be.
plan plan_for_empty_board(const subproblem& whole) {
    plan chosen = plan_by_rows({whole.rest, {}}, survey::out_of_the_question);
    if (whole.rest.size < smallest_board_for_halves) return chosen;
    return plan_by_halves({whole.rest, {}}, chosen.steps, chosen.fork_of, whole.meter);
}

/// The engine with the least estimate.
plan plan_for_puzzle(const subproblem& whole, const survey& costs) {
    static_assert(max_halves_size == max_row_search_size);
    if (whole.rest.size > max_halves_size) return plan_by_lines(whole.rest, costs.line_steps, whole.meter);

    const remainder rest = whole.rest.with(costs.forced, whole.meter);
    plan chosen = costs.favours_rows() ? plan_by_rows({rest, costs.best_side}, costs.row_steps)
                                       : plan_by_lines(whole.rest, costs.line_steps, whole.meter);
    if (chosen.steps < fewest_steps_for_halves) return chosen;
    for (const bool transposed : {false, true}) {
        const halves_task task(rest, {.transposed = transposed});
        const double steps = task.estimate(whole.meter);
        if (steps < chosen.steps) chosen = plan_by_halves(task, steps, chosen.fork_of, whole.meter);
    }
    return chosen;
}

}  // namespace

std::optional<plan> plan_for(const subproblem& whole, row_space rows) {
    if (rows != nullptr &&
        std::ssize(whole.rest.squares) == std::ptrdiff_t{whole.rest.size} * whole.rest.size)
        return plan_for_empty_board(whole);
    plan chosen = plan_for_puzzle(whole, survey(whole));

    // Spend a little of the time that the plan would take on trying to show that there is nothing to find.
    allowance allowed{std::min(tuned::share_for_a_proof * chosen.steps, tuned::most_steps_for_a_proof)};
    if (!finds_one(within(allowed, one_solution(whole, rows), whole.meter), whole.meter) &&
        !allowed.is_spent())
        return std::nullopt;
    return chosen;
}

}  // namespace nqueens::detail
