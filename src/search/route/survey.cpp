#include "search/route/survey.hpp"

#include "search/lines/line_search.hpp"
#include "search/rows/row_search.hpp"
#include "search/tuning.hpp"

namespace nqueens::detail {

survey::survey(const subproblem& sub) {
    // 1. Find the forced queens. The line search places them as it goes, but the row search cannot.
    exact_search lines(sub.rest, branching::tightest_crossing, 0, sub.meter);
    if (!lines.restart()) {
        line_steps = 0;
        return;
    }
    forced.assign(lines.queens().begin(), lines.queens().end());

    // 2. Sample the row search's tree from each side, until one is cheaper than looking further.
    if (sub.rest.size <= max_row_search_size) {
        const remainder rest = sub.rest.with(forced, sub.meter);
        for (const orientation side : all_orientations) {
            if (side.mirrored) continue;  // It has the same tree.
            const tree_size tree = row_task(rest, side).estimate(sub.meter);
            if (side == orientation{}) upright_row_steps = tree.steps;
            if (tree.steps >= row_steps) continue;
            best_side = side;
            row_steps = tree.steps;
            boards = tree.boards;
            if (row_steps <= tuned::steps_to_survey) return;
        }
    }

    // 3. Sample the line search's.
    line_steps = lines.estimate(tuned::survey_descents);
}

}  // namespace nqueens::detail
