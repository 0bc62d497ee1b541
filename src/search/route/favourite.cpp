#include "search/route/favourite.hpp"

#include "search/lines/exact_search.hpp"
#include "search/route/survey.hpp"

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace nqueens::detail {

favourite::favourite(const subproblem& sub) : whole(&sub), steps(survey::out_of_the_question) {
    if (sub.rest.size > max_row_search_size) {
        steps = survey(sub).line_steps;
    } else if (sub.rest.is_empty_board()) {
        // An empty board looks the same from every side, and is as loose as a puzzle can be.
        unforced = sub.rest;
        rows.emplace(unforced, orientation{});
    } else {
        const survey costs(sub);
        steps = costs.least_steps();
        unforced = sub.rest.with(costs.forced, sub.meter);
        if (costs.favours_rows()) rows.emplace(unforced, costs.best_side);
    }
}

fork_function favourite::forks() const {
    if (rows) {
        return [task = *rows](std::span<const square> queens) {
            const std::size_t open_rows = task.rows.size() - queens.size();
            return fork{open_rows, open_rows > 0 ? task.branches(queens) : std::vector<square>{}};
        };
    }
    const auto lines =
        std::make_shared<exact_search>(whole->rest, branching::tightest_crossing, 0, whole->meter);
    return [lines, all_rows = whole->rest.rows.size()](std::span<const square> queens) {
        const std::size_t open_rows = lines->restart(queens) ? all_rows - lines->queens().size() : 0;
        return fork{open_rows, open_rows > 0 ? lines->branches() : std::vector<square>{}};
    };
}

}  // namespace nqueens::detail
