// Each way to combine searches, alone, on toy searches.

#include "search/combinators.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <ranges>
#include <string>
#include <vector>

namespace nqueens::testing {
namespace {

using detail::allowance;
using detail::search;
using detail::step_meter;
using detail::turn;

constexpr std::uint64_t steps_per_turn = 10'000;

/// A board is known by its size.
board numbered(int number) { return board(std::vector<int>(number)); }

generator<board> one_to_three(board& written) {
    for (const int number : {1, 2, 3}) co_yield written = numbered(number);
}

class Combinators : public ::testing::Test {
protected:
    /// A turn for each character: a digit is that board, `b` a batch of boards 1 to 3, and `.` a pause.
    search toy(std::string script) {  // NOLINT(performance-*): the frame needs its own.
        for (const char each : script) {
            meter.add(steps_per_turn);
            board written;
            const generator<board> batch = one_to_three(written);
            if (each == '.') co_yield detail::pause;
            if (each == 'b') co_yield turn(3, batch, written);
            if (each >= '0' && each <= '9') co_yield numbered(each - '0');
        }
    }

    /// Pauses for ever, and counts its turns.
    search idler(int& turns, std::uint64_t steps = steps_per_turn) {
        for (;; ++turns) {
            meter.add(steps);
            co_yield detail::pause;
        }
    }

    std::string boards_in(const search& turns) {
        std::string numbers;
        for (const board& found : boards_of(turns, meter)) numbers += std::to_string(found.size());
        return numbers;
    }

    step_meter meter;
};

TEST_F(Combinators, BoardsOfOpensBatchesAndDropsPauses) {
    EXPECT_EQ(boards_in(toy("..7b.8.")), "71238");
    EXPECT_EQ(boards_in(toy("...")), "");
}

TEST_F(Combinators, FindsOneGoesNoFurtherThanTheFirstSolution) {
    EXPECT_TRUE(finds_one(toy("..7..8"), meter));
    EXPECT_EQ(meter.steps(), 3 * steps_per_turn);
    EXPECT_FALSE(finds_one(toy("..."), meter));
}

TEST_F(Combinators, OnlyLooksInsideBatches) {
    const auto is_odd = [](const board& found) { return found.size() % 2 == 1; };
    EXPECT_EQ(boards_in(only(is_odd, toy("4b.5"))), "135");
    EXPECT_EQ(std::ranges::distance(only(is_odd, toy("4b.5"))), 4);
}

TEST_F(Combinators, WithinStopsWhenTheAllowanceIsSpentAndLeavesTheRest) {
    const search whole = toy(".1.2.3");
    allowance allowed{3 * steps_per_turn};
    EXPECT_EQ(boards_in(within(allowed, whole, meter)), "1");
    EXPECT_TRUE(allowed.is_spent() && allowed.has_found);
    EXPECT_EQ(meter.steps(), 3 * steps_per_turn);

    allowed.steps = 100 * steps_per_turn;
    EXPECT_EQ(boards_in(within(allowed, whole, meter)), "23");
    EXPECT_FALSE(allowed.is_spent());
    EXPECT_EQ(boards_in(within(allowed, whole, meter)), "");
    EXPECT_FALSE(allowed.has_found);
}

TEST_F(Combinators, WithinPaysForEveryBoardOfABatch) {
    allowance allowed{.steps = 1, .per_board = steps_per_turn};
    EXPECT_EQ(boards_in(within(allowed, toy("b..7...8"), meter)), "1237");
}

TEST_F(Combinators, WithinDoesNotChargeForWhatItsReaderDoes) {
    allowance allowed{4 * steps_per_turn};
    for ([[maybe_unused]] const turn& each : within(allowed, toy("123"), meter))
        meter.add(100 * steps_per_turn);
    EXPECT_EQ(allowed.steps, steps_per_turn);
}

TEST_F(Combinators, ARaceHasTheBoardsOfAllAndEndsWithTheFirstToEnd) {
    EXPECT_EQ(boards_in(race({{toy(".1..2......3")}, {toy("..7..")}}, meter)), "127");
}

TEST_F(Combinators, ARaceSharesStepsByTheSquareRootsOfTheEstimatesUpToALimit) {
    int favourite = 0;
    int second = 0;
    int hopeless = 0;
    const search all = race({{idler(favourite), 100}, {idler(second), 400}, {idler(hopeless), 1e30}}, meter);
    EXPECT_EQ(std::ranges::distance(all | std::views::take(2500)), 2500);
    EXPECT_NEAR(favourite, 1600, 5);
    EXPECT_NEAR(second, 800, 5);
    EXPECT_NEAR(hopeless, 100, 5);
}

TEST_F(Combinators, ARaceFollowsARevisedEstimate) {
    int steady = 0;
    int learner = 0;
    const double revised = 25;
    const search all = race(
        {{idler(steady), 100}, {.turns = idler(learner), .estimate = 1e30, .revised_estimate = &revised}},
        meter);
    EXPECT_EQ(std::ranges::distance(all | std::views::take(300)), 300);
    EXPECT_NEAR(steady, 100, 5);
    EXPECT_NEAR(learner, 200, 5);
}

TEST_F(Combinators, ADelayedRunnerStaysOutWhileAnotherFindsBoards) {
    const auto delayed = [&] { return detail::runner{.turns = toy("999"), .delay = 3.5 * steps_per_turn}; };
    EXPECT_EQ(boards_in(race({{toy("..1..2..3")}, delayed()}, meter)), "123");
    EXPECT_EQ(boards_in(race({{toy("..1......2")}, delayed()}, meter)), "1999");
}

TEST_F(Combinators, ARunnerThatOnlyPausesGivesWay) {
    int turns = 0;
    EXPECT_EQ(boards_in(race({{idler(turns, 0)}, {toy("...7")}}, meter)), "7");
}

}  // namespace
}  // namespace nqueens::testing
