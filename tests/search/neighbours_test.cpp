// The searches that run beside a complete search when it stalls, and the set that keeps boards from
// repeating.

#include "search/route/neighbours.hpp"

#include <nqueens/solutions.hpp>

#include "model/random.hpp"
#include "search/lines/line_search.hpp"
#include "search/route/board_set.hpp"
#include "search/route/route.hpp"
#include "support/collect.hpp"
#include "support/puzzles.hpp"
#include "support/remainders.hpp"
#include "support/shapes.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <ranges>
#include <set>
#include <vector>

namespace nqueens::testing {
namespace {

using detail::step_meter;

TEST(BoardSet, GivesBackEveryBoardOfAnySize) {
    for (const int n : {6, 16, 17, 64, 65, 1000}) {
        const detail::remainder rest = remainder_of(puzzle(n));
        detail::board_set known(rest, 1'000'000);
        const std::vector<board> boards = collect(solutions(n) | std::views::take(100));
        for (const board& each : boards) {
            ASSERT_FALSE(known.contains(each));
            ASSERT_TRUE(known.insert(each));
        }
        detail::board_editor queens(n);
        for (std::size_t index = 0; index < boards.size(); ++index) {
            ASSERT_EQ(known.write(index, queens), boards[index]);
            ASSERT_TRUE(known.contains(boards[index]));
            ASSERT_FALSE(known.insert(boards[index]));
        }
        EXPECT_EQ(known.size(), boards.size());
    }
}

// A board of n = 128 takes 15 words of nine columns each, and up to 16 bytes of the table.
TEST(BoardSet, IsFullAtItsLimitInBytes) {
    const detail::remainder rest = remainder_of(puzzle(128));
    detail::board_set known(rest, std::size_t{50} * (15 * 8 + 16));
    for (const generator<board> boards = solutions(128); !known.is_full();)
        known.insert(boards.next().value_or(board()));
    EXPECT_EQ(known.size(), 50U);
}

/// The same search, as if each of its first turns came after a long stall.
// NOLINTNEXTLINE(performance-unnecessary-value-param): a coroutine needs its own copy.
detail::search stalling(detail::search turns, step_meter& meter) {
    for (int stalls = 0; stalls < 30; ++stalls) {
        for (int pauses = 0; pauses < 20; ++pauses) {
            meter.add(1'000'000);
            co_yield detail::pause;
        }
        const std::optional<detail::turn> found = turns.next();
        if (!found) co_return;
        co_yield *found;
    }
    co_yield elements_of(turns);
}

enum class engine : std::uint8_t { rows, lines };

/// Lists all the solutions of a puzzle but one, with either engine as the complete search.
class Neighbours : public ::testing::TestWithParam<engine> {
protected:
    struct listing {
        std::vector<board> boards;
        std::size_t early = 0;  ///< The boards that came before the complete search had reached them.
        std::uint64_t steps = 0;
    };

    struct setup {
        std::size_t max_bytes = detail::tuned::known_board_bytes;
        bool stalls = false;
        detail::orientation side = {};
        std::ptrdiff_t most_boards = PTRDIFF_MAX;
    };

    /// With no bytes to spend, it runs the complete search alone.
    static listing list(const puzzle& p, const board& first, const setup& wanted) {
        step_meter meter;
        const whole_puzzle whole(p, meter);
        const detail::subproblem& sub = whole.sub;
        detail::exact_search lines(sub.rest, detail::branching::tightest_crossing, 0, meter);
        detail::batch_search batches({sub.rest, wanted.side}, detail::fastest_kernel(), meter);
        lines.retrace(first);
        detail::complete_search complete = complete_by_lines(lines, sub.queens);
        if (GetParam() == engine::rows) {
            complete = {by_rows(sub, batches, {.side = wanted.side, .outward_from = &first}),
                        [&](const board& solution) { return has_passed(batches, wanted.side, solution); },
                        detail::row_task(sub.rest, wanted.side).estimate(meter).steps};
        }
        std::vector<square> start;
        start.reserve(sub.rest.rows.size());
        for (const int row : sub.rest.rows) start.push_back({row, first[row]});

        // The row search must have had a turn before it can tell what it has passed.
        listing made{{first}};
        for (const board& found : boards_of(first_turn_of(complete.turns), meter))
            made.boards.push_back(found);
        if (wanted.stalls) complete.turns = stalling(complete.turns, meter);

        const detail::search turns =
            wanted.max_bytes > 0 ? with_neighbours(sub, complete, start, wanted.max_bytes) : complete.turns;
        for (const board& found : boards_of(turns, meter) | std::views::take(wanted.most_boards)) {
            made.boards.push_back(found);
            made.early += complete.has_passed(found) ? 0 : 1;
        }
        made.steps = meter.steps();
        return made;
    }

private:
    static detail::search first_turn_of(const detail::search& turns) {
        if (const std::optional<detail::turn> found = turns.next()) co_yield *found;
    }
};

TEST_P(Neighbours, GiveEverySolutionOnceBeforeAndAfterTheSetIsFull) {
    constexpr std::size_t bytes_per_board = 24;
    for (std::size_t index = 0; const puzzle& p : {puzzle(9), puzzle(10, {}, {{4, 4}}), puzzle(11, {{2, 7}}),
                                                   shapes::band(11), shapes::scattered(12, 9)}) {
        const std::vector<board> expected = oracle(p);
        for (const std::size_t room : {1, 2, 10, 40, 100'000}) {
            ++index;
            const listing made = list(p, expected[index % expected.size()],
                                      {room * bytes_per_board, true, detail::all_orientations[index % 8]});
            ASSERT_EQ(sorted(made.boards), expected) << "room for " << room;

            // The first board takes one place in the set. With room for all, more than 40 come early.
            EXPECT_LT(made.early, room);
            if (room >= 10) {
                EXPECT_GT(made.early, room > 40 ? 40U : 0U) << "room for " << room;
            }
        }
    }
}

TEST_P(Neighbours, CostNothingWhileBoardsComeQuickly) {
    const puzzle p(20, {{6, 4}});
    const board first = *random_solutions(p, 1).begin();
    const listing alone = list(p, first, {.max_bytes = 0, .most_boards = 2000});
    const listing helped = list(p, first, {.most_boards = 2000});
    EXPECT_EQ(helped.boards, alone.boards);
    EXPECT_EQ(helped.steps, alone.steps);
}

TEST_P(Neighbours, AddLittleToAFullListing) {
    const puzzle p = shapes::diagonals(20);
    const board first = *solutions(p).begin();
    const listing alone = list(p, first, {.max_bytes = 0});
    const listing helped = list(p, first, {});
    EXPECT_EQ(sorted(helped.boards), sorted(alone.boards));
    EXPECT_GT(helped.steps, alone.steps);
    EXPECT_LT(helped.steps, alone.steps + alone.steps / 10);
}

INSTANTIATE_TEST_SUITE_P(, Neighbours, ::testing::Values(engine::rows, engine::lines));

struct tight_case {
    puzzle problem;
    std::uint64_t fingerprint = 0;
};

// Without neighbours, each of these takes over 250 million steps. The fingerprint pins the order of the
// boards, which must be the same on every machine.
TEST(TightPuzzles, GiveAThousandBoardsWithoutAStall) {
    for (const auto& [problem, expected] :
         {tight_case{shapes::off_band(31), 674'034}, tight_case{shapes::band(37), 680'755},
          tight_case{shapes::cross(100), 298'308}, tight_case{shapes::off_band(129), 438'841},
          tight_case{shapes::band(160), 752'856}}) {
        step_meter meter;
        detail::route router(problem, meter);
        const generator<board> boards = boards_of(router.in_any_order(), meter);
        std::set<board> found{boards.next().value_or(board())};
        const std::uint64_t steps_to_first = meter.steps();
        std::uint64_t fingerprint = 0;
        for (const board& each : boards | std::views::take(999)) {
            ASSERT_TRUE(problem.accepts(each));
            found.insert(each);
            for (const int column : each) fingerprint = detail::scramble(fingerprint + column);
        }
        EXPECT_EQ(found.size(), 1000U) << "n = " << problem.size();
        EXPECT_LT(meter.steps() - steps_to_first, 50'000'000U) << "n = " << problem.size();
        EXPECT_EQ(fingerprint % 1'000'000, expected) << "n = " << problem.size();
    }
}

}  // namespace
}  // namespace nqueens::testing
