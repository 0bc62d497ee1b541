// How promptly a search asks `should_stop`, in boards and in steps.

#include <nqueens/count.hpp>
#include <nqueens/solutions.hpp>

#include "search/diagonals/diagonal_search.hpp"
#include "search/lines/line_search.hpp"
#include "support/puzzles.hpp"
#include "support/remainders.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <ranges>
#include <utility>

namespace nqueens::testing {
namespace {

using stoppable_listing = std::function<generator<board>(const std::function<bool()>& should_stop)>;

/// The most boards that the reader gets between two questions, among the first 2,000.
int longest_run_of_boards(const stoppable_listing& list) {
    int run = 0;
    int longest = 0;
    const auto note_question = [&] { return (run = 0) != 0; };
    for ([[maybe_unused]] const board& b : list(note_question) | std::views::take(2000))
        longest = std::max(longest, ++run);
    return longest;
}

TEST(Stopping, EveryKindOfListingAsksEvery64Boards) {
    const auto expect_prompt = [](const stoppable_listing& list) {
        const int longest = longest_run_of_boards(list);
        EXPECT_TRUE(longest > 0 && longest <= 64) << longest;
    };
    for (const order chosen : {order::lexicographic, order::any, order::resumable}) {
        for (const shard each : {shard{}, shard{1, 2}}) {
            for (const puzzle& p : {puzzle(13), puzzle(18, {{17, 3}}), part_of_solution(32, 19, 1),
                                    part_of_solution(50, 24, 1)})
                expect_prompt([&](const auto& ask) {
                    return solutions(p, {.order = chosen, .should_stop = ask, .shard = each});
                });
        }
        expect_prompt([&](const auto& ask) { return fundamental_solutions(13, {chosen, ask}); });
    }
    for (const int n : {60, 200}) {
        for (const order chosen : {order::any, order::resumable}) {
            expect_prompt([&](const auto& ask) { return solutions(n, {chosen, ask}); });
            expect_prompt([&](const auto& ask) { return fundamental_solutions(n, {chosen, ask}); });
        }
    }
    expect_prompt([&](const auto& ask) { return random_solutions(8, 1, ask); });
}

TEST(Stopping, AShortCountNeverAsksHoweverManyBoardsItSees) {
    int questions = 0;
    EXPECT_EQ(count_fundamental(11, {.should_stop = [&] { return ++questions < 0; }}), 341U);
    EXPECT_EQ(questions, 0);
}

// Work that is reported in one lump is work during which nobody is asked.
TEST(Stopping, WeightsAndBeliefsReportEachPassOverTheSquaresOnItsOwn) {
    const puzzle disc = region(400, [](int row, int column) {
        return (row - 200) * (row - 200) + (column - 200) * (column - 200) < 120 * 120;
    });
    constexpr std::uint64_t most_steps_per_pass = 6;
    for (const bool weighs : {true, false}) {
        std::uint64_t due = detail::step_meter::interval;
        std::uint64_t latest = 0;
        detail::step_meter meter([&] {
            latest = std::max(
                latest, meter.steps() - std::exchange(due, meter.steps() + detail::step_meter::interval));
            return false;
        });
        const whole_puzzle whole(disc, meter);
        double estimate = 0;
        const detail::search guide = weighs ? by_diagonals(whole.sub, 0, estimate) : by_beliefs(whole.sub, 0);
        EXPECT_EQ(std::ranges::distance(guide | std::views::take(3)), 3);
        EXPECT_GT(meter.steps(), 5 * detail::step_meter::interval);
        EXPECT_LE(latest, most_steps_per_pass * whole.sub.rest.squares.size());
    }
}

}  // namespace
}  // namespace nqueens::testing
