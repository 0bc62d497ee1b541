// Whichever engine wins, the answer is the same; and the route never takes many more steps than it must.

#include "search/route/route.hpp"

#include <nqueens/count.hpp>
#include <nqueens/solutions.hpp>

#include "model/givens.hpp"
#include "support/collect.hpp"
#include "support/puzzles.hpp"
#include "support/remainders.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace nqueens::testing {
namespace {

using detail::step_meter;

/// What a call may spend on measuring and on the row search's head start: a millisecond or two.
constexpr std::uint64_t overhead = 1'500'000;

std::uint64_t steps_to_list(const puzzle& p, order chosen, int wanted,
                            const std::optional<board>& after = {}) {
    step_meter meter;
    detail::route router(p, meter);
    const detail::search turns =
        chosen == order::any ? router.in_any_order() : router.in_dictionary_order({}, after);
    static_cast<void>(std::ranges::distance(boards_of(turns, meter) | std::views::take(wanted)));
    return meter.steps();
}

/// A `should_stop` that fails the search once it has taken about so many steps.
std::function<bool()> after_steps(double steps) {
    return [steps]() mutable { return (steps -= step_meter::interval) < 0; };
}

TEST(Route, StructuredPuzzlesHaveTheSameSolutionsInEveryOrientationAndOrder) {
    for (std::uint32_t seed = 0; seed < 36; ++seed) {
        const puzzle p = structured_puzzle(seed < 12 ? 9 : 10 + static_cast<int>(seed), seed);
        if (count(p) > 3000) continue;
        step_meter meter;
        const std::vector<board> expected = seed < 12 ? oracle(p) : by_lines_alone(p, meter);
        for (int side = 0; side < 8; ++side) {
            const puzzle image = turned(p, side);
            const auto images =
                sorted(expected | std::views::transform([=](const board& b) { return turned(b, side); }));
            ASSERT_EQ(collect(solutions(image, {.order = order::lexicographic})), images)
                << seed << ' ' << side;
            ASSERT_EQ(sorted(solutions(image, {.order = order::any})), images) << seed << ' ' << side;
            ASSERT_EQ(count(image), images.size()) << seed << ' ' << side;
        }
    }
}

TEST(Route, NothingDependsOnTheOrderOfTheGivens) {
    for (const puzzle& p :
         {part_of_solution(33, 16, 1), structured_puzzle(24, 2), part_of_solution(400, 200, 1)}) {
        const puzzle shuffled = turned(p, 0);
        ASSERT_FALSE(std::ranges::equal(p.queens(), shuffled.queens()));
        const auto first = [](const generator<board>& boards) {
            return collect(boards | std::views::take(50));
        };
        EXPECT_EQ(first(solutions(p)), first(solutions(shuffled)));
        EXPECT_EQ(first(solutions(p, {.shard = {0, 3}})), first(solutions(shuffled, {.shard = {0, 3}})));
        EXPECT_EQ(*random_solutions(p, 1).begin(), *random_solutions(shuffled, 1).begin());
    }
}

TEST(Route, OneGivenOrBlockedSquareIsNoCliff) {
    constexpr int boards = 3000;
    for (const int n : {17, 20, 24}) {
        const std::uint64_t empty = steps_to_list(puzzle(n), order::lexicographic, boards);
        for (const puzzle& p : {puzzle(n, {{0, 0}}), puzzle(n, {{n - 1, 3}}), puzzle(n, {}, {{n / 2, 1}})}) {
            for (const order chosen : {order::lexicographic, order::any})
                EXPECT_LT(steps_to_list(p, chosen, boards), 3 * empty + overhead) << "n = " << n;
        }
    }
}

// Taken row by row, the ten loose rows would be filled in billions of ways before a forced one is seen.
TEST(Route, LooseRowsAmongForcedOnesAreNoCliff) {
    for (int side = 0; side < 8; ++side) {
        const puzzle p = turned(loose_rows(32, 10, 3), side);
        for (const order chosen : {order::lexicographic, order::any})
            EXPECT_LT(steps_to_list(p, chosen, 1000), overhead);
        EXPECT_GT(count(p, {.should_stop = after_steps(0)}), 0U);
    }
}

// So few squares are free that a greedy start of 22 queens seldom leaves the other rows a solution.
TEST(Route, AFewRowsBeyondTheFirstWindowAreNoCliff) {
    EXPECT_LT(steps_to_list(placed_one_by_one(5000, 4850, 718), order::any, 1), overhead);
}

TEST(Route, ProvesNoneNearlyAsFastAsTheBetterEngine) {
    int proved = 0;
    for (std::uint32_t seed = 0; seed < 12; ++seed) {
        for (const puzzle& p : {blocked_diagonals(17, 16, 4, seed), randomly_blocked(22, 0.74, seed)}) {
            step_meter rows;
            step_meter lines;
            if (count_by_rows(p, rows) > 0 || !by_lines_alone(p, lines).empty()) continue;
            ++proved;
            EXPECT_LT(steps_to_list(p, order::any, 1), 3 * std::min(rows.steps(), lines.steps()) + overhead)
                << seed;
        }
    }
    EXPECT_GT(proved, 6);
}

TEST(Route, DecidesHardPuzzlesAndGoesOnFromTheirFirstBoard) {
    for (const auto& [name, is_solvable, make] : hard_puzzles()) {
        if (name.ends_with("00") && !name.ends_with("_100")) continue;  // The largest are for the benchmark.
        const puzzle p = turned(make(), static_cast<int>(name.size() % 8));
        std::set<board> found;
        for (const board& b : solutions(p, {.should_stop = after_steps(2e9)}) | std::views::take(3)) {
            EXPECT_TRUE(p.accepts(b)) << name;
            found.insert(b);
        }
        EXPECT_EQ(found.size(), is_solvable ? 3U : 0U) << name;
    }
}

TEST(Route, TheGuidesServeEveryKindOfSearch) {
    const puzzle none = region(40, [](int row, int column) { return row < 20 && column < 20; });
    EXPECT_EQ(first_solution(none, {order::lexicographic, after_steps(1e8)}), std::nullopt);
    EXPECT_EQ(first_solution(none, {.should_stop = after_steps(1e8), .shard = {1, 2}}), std::nullopt);
    EXPECT_EQ(count(none, {.should_stop = after_steps(1e8)}), 0U);
    EXPECT_EQ(count(packed_in_centre(300, 99, 1), {.should_stop = after_steps(1e8)}), 0U);
    EXPECT_EQ(std::ranges::distance(random_solutions(none, 1, after_steps(1e8))), 0);

    const puzzle some = randomly_blocked(100, 0.91, 1);
    const std::vector<board> drawn =
        collect(random_solutions(some, 1, after_steps(1e9)) | std::views::take(2));
    ASSERT_EQ(drawn.size(), 2U);
    EXPECT_TRUE(some.accepts(drawn[0]) && some.accepts(drawn[1]));
    EXPECT_NE(drawn[0], drawn[1]);
}

// The solutions are far apart, so some come from neighbours and beliefs, out of turn, and must not come
// again.
TEST(Route, StaysCompleteAndWithoutRepeatsOnTightPuzzles) {
    for (const puzzle& p :
         {randomly_blocked(38, 0.82, 1), randomly_blocked(36, 0.8, 0), randomly_blocked(28, 0.76, 1)}) {
        step_meter meter;
        const std::vector<board> expected = by_lines_alone(p, meter);
        EXPECT_EQ(collect(solutions(p, {.order = order::lexicographic})), expected);
        EXPECT_EQ(sorted(solutions(p, {.order = order::any})), expected);
        EXPECT_EQ(count(p), expected.size());
    }
}

// The exact search cannot hold this whole board, so the greedy start must supply the proof.
TEST(Route, ProvesThatAHardCornerOfAHugeBoardHasNoSolution) {
    const puzzle corner = randomly_blocked(20, 0.73, 7);
    ASSERT_TRUE(oracle(corner).empty());
    puzzle huge(detail::remainder::rows_that_fit + 200);
    for (int row = 0; row < corner.size(); ++row) {
        for (int column = 0; column < huge.size(); ++column) {
            if (column >= corner.size() || corner.is_blocked({row, column})) huge.block({row, column});
        }
    }
    EXPECT_EQ(first_solution(huge), std::nullopt);
}

TEST(Route, TheBoardsBeforeAfterCostNothing) {
    for (const int n : {16, 24, 40}) {
        const puzzle p = n < 40 ? puzzle(n) : part_of_solution(n, 24, 1);
        const board last = *random_solutions(p, 1).begin();
        EXPECT_LT(steps_to_list(p, order::lexicographic, 1, last), overhead) << "n = " << n;
    }
}

}  // namespace
}  // namespace nqueens::testing
