// What the route does when an estimate was wrong, or a quick method has failed. Few puzzles get this far, so
// each test first checks that its puzzles still do.

#include <nqueens/solutions.hpp>

#include "search/route/large_boards.hpp"
#include "search/route/recipes.hpp"
#include "search/route/survey.hpp"
#include "search/tuning.hpp"
#include "support/collect.hpp"
#include "support/puzzles.hpp"
#include "support/remainders.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <ranges>
#include <set>
#include <vector>

namespace nqueens::testing {
namespace {

using detail::allowance;
using detail::step_meter;
namespace tuned = detail::tuned;

/// A small puzzle, as dictionary order sees it once the head start is over.
struct after_head_start {
    explicit after_head_start(const puzzle& problem)
        : whole(problem, meter), batches({whole.sub.rest, {}}, detail::fastest_kernel(), meter) {}

    std::vector<board> in_dictionary_order() {
        allowance spent;
        return collect(boards_of(all_sorted(whole.sub, &batches, spent), meter));
    }

    /// The boards that come before an allowance for a cheap subtree is spent. Nothing if it is never spent.
    std::optional<std::size_t> boards_until_overrun(const detail::search& turns, double per_board) {
        allowance allowed{tuned::overrun * tuned::least_affordable, per_board};
        const std::size_t boards = collect(boards_of(within(allowed, turns, meter), meter)).size();
        return allowed.is_spent() ? std::optional(boards) : std::nullopt;
    }

    step_meter meter;
    whole_puzzle whole;
    detail::batch_search batches;
};

TEST(DictionaryOrder, ResumesAfterItsLastBoardWhenTheRowSearchOverruns) {
    for (const puzzle& p :
         {randomly_blocked(23, 0.7, 80), randomly_blocked(23, 0.7, 305), structured_puzzle(26, 233)}) {
        after_head_start probe(p);
        const std::vector<board> expected = by_lines_alone(p, probe.meter);
        const detail::survey costs(probe.whole.sub);
        ASSERT_LE(costs.upright_row_steps, tuned::least_affordable);
        const detail::search rows =
            by_rows(probe.whole.sub.with(costs.forced), probe.batches, {.is_sorted = true});
        ASSERT_GT(probe.boards_until_overrun(rows, tuned::steps_per_cheap_board), 0U);

        EXPECT_EQ(after_head_start(p).in_dictionary_order(), expected);
    }
}

TEST(DictionaryOrder, DropsTheBoardsHeldForSortingWhenTheirSearchOverruns) {
    const puzzle partly_filled(
        24, {{0, 10}, {1, 16}, {7, 4}, {10, 15}, {13, 22}, {15, 23}, {18, 2}, {19, 13}, {22, 8}});
    for (const puzzle& p : {randomly_blocked(21, 0.65, 348), randomly_blocked(24, 0.7, 216), partly_filled}) {
        after_head_start probe(p);
        const std::vector<board> expected = by_lines_alone(p, probe.meter);
        const detail::survey costs(probe.whole.sub);
        const double with_sorting = costs.least_steps() + tuned::steps_to_sort * costs.boards;
        ASSERT_LE(with_sorting, tuned::least_affordable);
        ASSERT_GT(costs.upright_row_steps, with_sorting);
        const detail::search favourite =
            costs.favours_rows()
                ? by_rows(probe.whole.sub.with(costs.forced), probe.batches, {.side = costs.best_side})
                : by_lines(probe.whole.sub);
        ASSERT_GT(probe.boards_until_overrun(favourite, -tuned::steps_to_sort), 0U);

        EXPECT_EQ(after_head_start(p).in_dictionary_order(), expected);
    }
}

TEST(Remainder, IsRefusedWhenItsSquaresWouldTakeTooMuchMemory) {
    const auto squares_of = [](const puzzle& p) -> std::optional<std::size_t> {
        step_meter meter;
        const std::optional<detail::remainder> rest =
            detail::remainder::try_of(detail::position(p, meter), meter);
        return rest ? std::optional(rest->squares.size()) : std::nullopt;
    };
    constexpr int largest = detail::remainder::rows_that_fit;
    EXPECT_EQ(squares_of(puzzle(largest)), largest * largest);
    EXPECT_EQ(squares_of(puzzle(largest + 1)), std::nullopt);

    // A puzzle that lists blocked squares may have as many more free ones.
    const puzzle one_row_blocked = region(largest + 1, [](int row, int) { return row == 0; });
    EXPECT_EQ(squares_of(one_row_blocked), largest * (largest + 1));

    // The refusal comes at once, although this board has 10^10 squares.
    EXPECT_EQ(squares_of(puzzle(100'000)), std::nullopt);
}

TEST(RandomSolutions, ComeFromTheWholePuzzleWhenGreedyTriesKeepFailing) {
    const puzzle p = randomly_blocked(130, 0.925, 1);
    const auto first_three = [&](std::uint64_t seed) {
        return collect(random_solutions(p, seed) | std::views::take(3));
    };

    std::set<board> all;
    for (const std::uint64_t seed : {1, 2}) {
        step_meter meter;
        detail::position start(p, meter);
        detail::board_editor queens = editor_for(p);
        for (const detail::turn& found :
             by_greedy_tries(start, queens, meter, seed) | std::views::take(tuned::short_tries))
            ASSERT_TRUE(found.is_pause());
        ASSERT_GT(meter.steps(), tuned::steps_to_hold_a_square * p.size() * p.size());

        const std::vector<board> drawn = first_three(seed);
        EXPECT_EQ(drawn, first_three(seed));
        for (const board& each : drawn) EXPECT_TRUE(p.accepts(each));
        all.insert(drawn.begin(), drawn.end());
    }
    EXPECT_EQ(all.size(), 6U);
}

}  // namespace
}  // namespace nqueens::testing
