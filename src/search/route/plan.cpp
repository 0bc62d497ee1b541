// A count needs no order and no first board, so it goes to one engine, in parts.

#include "search/route/recipes.hpp"
#include "search/route/survey.hpp"
#include "search/tuning.hpp"

#include <algorithm>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace nqueens::detail {
namespace {

plan plan_by_rows(const row_task& task, double steps) {
    return {steps,
            [task](std::span<const square> queens) {
                const std::size_t open_rows = task.rows.size() - queens.size();
                return fork{open_rows, open_rows > 0 ? task.branches(queens) : std::vector<square>{}};
            },
            [task](step_meter& meter) -> count_function {
                return std::bind_front(&row_counter::count, std::make_shared<row_counter>(task, meter));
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
                return [lines = search_for(meter)](std::span<const square> queens) {
                    std::uint64_t total = 0;
                    for (lines->restart(queens); lines->next();) ++total;
                    return total;
                };
            }};
}

}  // namespace

std::optional<plan> plan_for(const subproblem& whole, row_space rows) {
    // 1. An empty board looks the same from every side, and is as loose as a puzzle can be.
    if (rows != nullptr &&
        std::ssize(whole.rest.squares) == std::ptrdiff_t{whole.rest.size} * whole.rest.size)
        return plan_by_rows({whole.rest, {}}, survey::out_of_the_question);

    // 2. Spend a little of the time that the plan would take on trying to show that there is nothing to find.
    const survey costs(whole);
    allowance allowed{
        std::min(tuned::share_for_a_proof * costs.least_steps(), tuned::most_steps_for_a_proof)};
    if (!finds_one(within(allowed, one_solution(whole, rows), whole.meter), whole.meter) &&
        !allowed.is_spent())
        return std::nullopt;

    // 3. Take the engine with the smaller tree.
    if (!costs.favours_rows()) return plan_by_lines(whole.rest, costs.line_steps, whole.meter);
    return plan_by_rows({whole.with(costs.forced).rest, costs.best_side}, costs.row_steps);
}

}  // namespace nqueens::detail
