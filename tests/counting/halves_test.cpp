// Counting by halves, forced on boards that the plan would give to another engine, and the jobs that it
// takes.

#include "counting/halves/halves.hpp"

#include <nqueens/count.hpp>
#include <nqueens/solutions.hpp>

#include "counting/halves/orbit_jobs.hpp"
#include "counting/halves/vector_join.hpp"
#include "counting/halves/vector_tables.hpp"
#include "counting/plan.hpp"
#include "model/givens.hpp"
#include "model/random.hpp"
#include "search/route/route.hpp"
#include "search/vectors/portable.hpp"
#include "support/known.hpp"
#include "support/puzzles.hpp"
#include "support/remainders.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace nqueens::testing {
namespace {

using detail::halves_task;
using detail::restriction;
using detail::step_meter;

class Halves : public ::testing::TestWithParam<detail::halves_kernel> {
protected:
    static std::uint64_t count_in(std::size_t bytes, const halves_task& task,
                                  const restriction& wanted = {}) {
        step_meter meter;
        return detail::halves_counter(task, meter, GetParam(), bytes).count(wanted);
    }

    static std::uint64_t by_halves(const puzzle& p, bool transposed = false) {
        constexpr std::size_t enough_bytes = 4'000'000;
        return count_in(enough_bytes, {remainder_of(p), {.transposed = transposed}});
    }
};

INSTANTIATE_TEST_SUITE_P(EveryKernel, Halves, ::testing::ValuesIn(detail::usable_halves_kernels()),
                         [](const auto& tested) { return std::string(tested.param.name); });

std::uint64_t by_rows(const puzzle& p) {
    step_meter meter;
    return count_by_rows(p, meter);
}

puzzle puzzle_of(int n, const restriction& wanted) {
    return puzzle(n, wanted.queens, wanted.blocked_squares());
}

/// Queens in the middle rows, and every column dealt: one pair of lists, which are long.
puzzle one_dealing(int n, int queens, std::uint32_t seed) {
    const board solution = *random_solutions(n, seed).begin();
    puzzle p(n);
    for (int step = 0; step < n; ++step) {
        const int row = detail::from_the_middle(step, n);
        if (step < queens) p.place({row, solution[row]});
        for (int other = 0; other < n; ++other) {
            if ((other < n / 2) != (row < n / 2)) p.block({other, solution[row]});
        }
    }
    return p;
}

TEST_P(Halves, MatchesOeis) {
    for (int n = 0; n <= 13; ++n) EXPECT_EQ(by_halves(puzzle(n)), known_counts[n]) << "n = " << n;
}

TEST_P(Halves, MatchesBruteForceOnSeededPuzzles) {
    int solvable = 0;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const puzzle p = random_puzzle(seed, 10);
        if (p.conflict() || detail::first_blocked_given(p)) continue;
        const std::size_t expected = oracle(p).size();
        solvable += static_cast<int>(expected > 0);
        ASSERT_EQ(by_halves(p), expected) << "seed " << seed;
        ASSERT_EQ(by_halves(p, true), expected) << "seed " << seed;
    }
    EXPECT_GT(solvable, 50);
}

TEST_P(Halves, MatchesTheRowSearchWhereAHalfHasOver32Diagonals) {
    std::set<int> diagonals;
    for (int n = 23; n <= 32; ++n) {
        for (std::uint32_t seed = 0; seed < 4; ++seed) {
            const puzzle p = part_of_solution(n, 13 + static_cast<int>(seed % 3), seed);
            const bool transposed = seed % 2 == 1;
            const halves_task task(remainder_of(p), {.transposed = transposed});
            diagonals.insert(task.board_for({}).greatest_span() + n - 1);
            ASSERT_EQ(by_halves(p, transposed), by_rows(p)) << "n = " << n << ", seed " << seed;
        }
    }
    // Up to 40 diagonals are kept in one way, and more in another.
    EXPECT_TRUE(diagonals.contains(40) && diagonals.contains(41)) << ::testing::PrintToString(diagonals);
}

TEST_P(Halves, MatchesTheRowSearchWhereTheJoinSplitsLongLists) {
    for (const auto& [n, queens] : {std::pair{17, 0}, {19, 0}, {21, 1}, {24, 4}, {28, 8}}) {
        const puzzle p = one_dealing(n, queens, 1);
        const std::uint64_t expected = by_rows(p);
        EXPECT_GT(expected, 500U);
        EXPECT_EQ(by_halves(p), expected) << "n = " << n;
    }
}

// The two middle rows are free, so every diagonal that crosses the boundary is contested.
TEST_P(Halves, MatchesAListingOnKeysOfEveryLength) {
    std::set<std::size_t> key_bytes;
    for (int n = 12; n <= 32; n += 4) {
        const puzzle dealt = one_dealing(n, 0, 1);
        const board solution = *random_solutions(n, 1).begin();
        const puzzle p = region(n, [&](int row, int column) {
            const bool is_kept = detail::scramble(std::uint64_t{32} * row + column) % n < 8;
            if (row == n / 2 - 1 || row == n / 2) return false;
            return dealt.is_blocked({row, column}) || (solution[row] != column && !is_kept);
        });
        const detail::key_layout keys(halves_task(remainder_of(p), {}).board_for({}));
        key_bytes.insert((keys.bit_of_rank.size() + 7) / 8);
        EXPECT_EQ(by_halves(p), static_cast<std::uint64_t>(std::ranges::distance(solutions(p))))
            << "n = " << n;
    }
    EXPECT_EQ(key_bytes, (std::set<std::size_t>{3, 4, 5, 6, 7, 8}));
}

TEST_P(Halves, CountsAlikeHoweverLittleMemoryTheListsHave) {
    for (const puzzle& p : {puzzle(10), one_dealing(17, 0, 1), part_of_solution(28, 13, 1)}) {
        const halves_task task(remainder_of(p), {});
        const std::uint64_t expected = by_rows(p);
        for (std::size_t bytes = 16'000; bytes < 500'000; bytes = bytes * 3 / 2)
            ASSERT_EQ(count_in(bytes, task), expected) << "n = " << p.size() << ", " << bytes << " bytes";
    }
}

TEST(HalvesJoin, AsksTheMeterBeforeItEnds) {
    constexpr std::size_t length = 100'000;
    const detail::key_layout keys(halves_task(remainder_of(puzzle(22)), {}).board_for({}));
    const detail::list_memory memory(32'000'000);
    const detail::list_space space = memory.divided_into(2);
    detail::random_source random(1);
    for (const std::size_t direction : {0U, 1U})
        std::generate_n(space.field(direction), 4 * length,
                        [&] { return static_cast<std::uint32_t>(random.next()); });

    step_meter meter([] { return true; });
    detail::vector_join<detail::portable> join(keys, space, meter);
    EXPECT_THROW(join.count({0, length}, {2 * length, length}, 4 * length), search_stopped);
    EXPECT_LT(meter.steps(), step_meter::interval + length);
}

// Keys without diagonals are all partners, so this is the most that a lane can ever have to count.
TEST(HalvesTables, NoLaneOverflowsOnTheLongestListOfTheLargestBoard) {
    using tables = detail::vector_tables<detail::portable>;
    const std::size_t bytes = halves_task(remainder_of(puzzle(28)), {}).bytes_for_lists();
    ASSERT_LE(bytes, detail::list_space::most_bytes);
    const detail::list_memory memory(bytes);
    const detail::list_space space = memory.divided_into(3);
    std::fill_n(space.field(0), space.capacity, 0);
    EXPECT_EQ(tables::count_pairs(space, {0, tables::block_size}, {0, space.capacity}, 24),
              std::uint64_t{tables::block_size} * space.capacity);
}

TEST(HalvesMemory, IsWithinWhatTheManualStates) {
    constexpr std::size_t tables_and_stack = 200'000;
    EXPECT_LE(halves_task(remainder_of(puzzle(22)), {}).bytes_for_lists() + tables_and_stack, 16'000'000U);
    EXPECT_LE(halves_task(remainder_of(puzzle(32)), {}).bytes_for_lists() + tables_and_stack, 128'000'000U);
}

bool is_by_halves(const puzzle& p) {
    step_meter meter;
    detail::route router(p, meter);
    const std::optional<detail::favourite> other = router.find_favourite();
    return other && faster_by_halves(*other);
}

TEST(HalvesPlan, TakesLargeAndLooseBoardsOnly) {
    for (const puzzle& p :
         {puzzle(17), puzzle(28), puzzle(15, {}, {{0, 0}}), puzzle(16, {{3, 5}}), puzzle(32, {{0, 0}})})
        EXPECT_TRUE(is_by_halves(p)) << "n = " << p.size();
    for (const puzzle& p : {puzzle(16), puzzle(12, {{3, 5}}), part_of_solution(30, 18, 1),
                            randomly_blocked(20, 0.55, 1), puzzle(33, {{0, 0}})})
        EXPECT_FALSE(is_by_halves(p)) << "n = " << p.size();
}

TEST(OrbitJobs, StandForEverySolutionOnce) {
    for (int n = 0; n <= 12; ++n) {
        for (const std::size_t enough_queens : {4U, 6U}) {
            std::uint64_t total = 0;
            for (const detail::job& each : detail::orbit_jobs(n, enough_queens))
                total += each.weight() * by_rows(puzzle_of(n, each));
            EXPECT_EQ(total, known_counts[n]) << "n = " << n;
        }
    }
}

TEST(DealtJobs, AddUpWhereTheListsAreSoLongThatQueensComeFirst) {
    const puzzle p = one_dealing(23, 1, 1);
    step_meter meter;
    ASSERT_TRUE(is_by_halves(p));
    ASSERT_FALSE(halves_task(remainder_of(p), {}).look_at({}, meter).first_queens.empty());

    std::uint64_t total = 0;
    for (const std::uint32_t index : {0U, 1U}) total += count(p, {.threads = 1, .shard = {index, 2}});
    EXPECT_EQ(total, by_rows(p));
}

TEST(DealtJobs, GiveEachOf100000ShardsOfTheLargestBoardAQuickStartAndALikeShare) {
    const puzzle largest(28);
    step_meter meter;
    detail::route router(largest, meter);
    const halves_task task(remainder_of(largest), {});
    std::vector<double> shares;
    for (const std::uint32_t index : {0U, 54'321U, 99'999U}) {
        const std::uint64_t before = meter.steps();
        double& share = shares.emplace_back();
        for (const detail::job& each : plan_count(router)->jobs({index, 100'000}))
            share += task.look_at(each, meter).steps;
        EXPECT_LT(meter.steps_since(before), 1e9);
    }
    EXPECT_LT(std::ranges::max(shares), 1.25 * std::ranges::min(shares));
}

}  // namespace
}  // namespace nqueens::testing
