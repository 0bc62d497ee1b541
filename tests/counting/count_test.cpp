#include <nqueens/count.hpp>
#include <nqueens/limits.hpp>
#include <nqueens/solutions.hpp>

#include "support/known.hpp"
#include "support/puzzles.hpp"

#include <gtest/gtest.h>

#include <stdexcept>
#include <vector>

namespace nqueens::testing {
namespace {

std::uint64_t listed(const puzzle& p) {
    return static_cast<std::uint64_t>(std::ranges::distance(solutions(p)));
}

template <std::invocable<count_options> Counter>
std::uint64_t sum_of_shards(std::uint32_t total, Counter counter) {
    std::uint64_t sum = 0;
    for (std::uint32_t index = 0; index < total; ++index)
        sum += counter({.threads = 1 + index % 3, .shard = {index, total}});
    return sum;
}

TEST(Count, MatchesOeis) {
    for (int n = 0; n <= 15; ++n) {
        EXPECT_EQ(count(n), known_counts[n]) << "n = " << n;
        EXPECT_EQ(count_fundamental(n), known_fundamental_counts[n]) << "n = " << n;
    }
    EXPECT_EQ(count(puzzle(9)), known_counts[9]);
}

TEST(Count, OfAPuzzleIsTheLengthOfItsSolutions) {
    EXPECT_EQ(count(puzzle{8, {{3, 3}, {4, 1}}}), 2U);
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const puzzle p = random_puzzle(seed, 12);
        ASSERT_EQ(count(p), listed(p)) << "seed " << seed;
    }
    for (const int n : {17, 32, 33, 70, 300}) {
        for (const int open : {0, 1, 12, n < 70 ? 14 : 17}) {
            const puzzle p = part_of_solution(n, open, 5);
            ASSERT_EQ(count(p), listed(p)) << "n = " << n << ", open = " << open;
        }
    }
    for (const puzzle& p : {randomly_blocked(18, 0.52, 1), randomly_blocked(22, 0.66, 1)})
        EXPECT_EQ(count(p), listed(p));
}

TEST(Count, HandlesTightPuzzlesWithManyOpenRows) {
    EXPECT_EQ(count(confined(30, 12, 11)), 0U);
    EXPECT_EQ(count(confined(26, 3, 3)), 0U);
    EXPECT_EQ(count(confined(60, 3, 3)), 0U);
    EXPECT_EQ(count(confined(60, 12, 11)), 0U);
    EXPECT_EQ(count(confined(2000, 3, 3)), 0U);

    // Only the squares of two solutions are left open.
    constexpr int n = 150;
    const generator<board> boards = random_solutions(n, 1);
    const board first = *boards.begin();
    const board second = *++boards.begin();
    puzzle p(n);
    for (int index = 0; index < n * n; ++index) {
        if (first[index / n] != index % n && second[index / n] != index % n) p.block({index / n, index % n});
    }
    EXPECT_GE(listed(p), 2U);
    EXPECT_EQ(sum_of_shards(3, [&](const count_options& options) { return count(p, options); }), listed(p));
}

TEST(Count, RefusesWhatWouldOverflowAndShardsThatDoNotExist) {
    EXPECT_THROW(static_cast<void>(count(-1)), std::invalid_argument);
    EXPECT_THROW(static_cast<void>(count(max_count_size + 1)), std::invalid_argument);
    EXPECT_THROW(static_cast<void>(count(puzzle(max_count_size + 1))), std::invalid_argument);
    EXPECT_THROW(static_cast<void>(count_fundamental(max_count_size + 1)), std::invalid_argument);
    EXPECT_THROW(static_cast<void>(count(8, {.shard = {0, 0}})), std::invalid_argument);
    EXPECT_THROW(static_cast<void>(count(puzzle{8, {{0, 0}}}, {.shard = {3, 3}})), std::invalid_argument);
    EXPECT_THROW(static_cast<void>(count_fundamental(8, {.shard = {4, 3}})), std::invalid_argument);
}

TEST(Count, ShardsAddUpEvenWhenTheyOutnumberTheJobs) {
    for (const int n : {0, 1, 5, 8, 13}) {
        for (const std::uint32_t total : {2U, 7U, n < 13 ? 300U : 16U}) {
            EXPECT_EQ(sum_of_shards(total, [&](const count_options& options) { return count(n, options); }),
                      known_counts[n]);
            EXPECT_EQ(sum_of_shards(
                          total, [&](const count_options& options) { return count_fundamental(n, options); }),
                      known_fundamental_counts[n]);
        }
    }
    for (const puzzle& p :
         {puzzle{13, {}, {{0, 0}}}, part_of_solution(40, 16, 1), puzzle{8, {{0, 0}, {1, 1}}}}) {
        for (const std::uint32_t total : {2U, 5U}) {
            EXPECT_EQ(sum_of_shards(total, [&](const count_options& options) { return count(p, options); }),
                      listed(p));
        }
    }
    EXPECT_EQ(count(12, {.shard = {UINT32_MAX - 1, UINT32_MAX}}), 0U);
}

TEST(Count, ShardsDoNotDependOnTheOrderOfTheGivens) {
    const puzzle p = part_of_solution(33, 17, 1);
    const puzzle reversed(p.size(), {p.queens().rbegin(), p.queens().rend()});
    EXPECT_EQ(count(p, {.shard = {0, 2}}), count(reversed, {.shard = {0, 2}}));
}

TEST(Count, ByHalvesAddsUpOverShardsAndThreads) {
    EXPECT_EQ(sum_of_shards(2, [](const count_options& options) { return count_fundamental(17, options); }),
              known_fundamental_counts[17]);

    // Blocking a corner takes away the solutions that have a queen there.
    const puzzle cornerless(15, {}, {{0, 0}});
    const std::uint64_t expected = known_counts[15] - listed(puzzle{15, {{0, 0}}});
    for (const std::uint32_t total : {1U, 40U}) {
        EXPECT_EQ(
            sum_of_shards(total, [&](const count_options& options) { return count(cornerless, options); }),
            expected);
    }
}

// `nqueens sum` tells shards that were cut differently apart by their release alone. So these counts must be
// the same on every toolchain and kernel, and may change only together with the version.
TEST(Count, ShardsAreCutAlikeWithinARelease) {
    const auto one_shard = [](const puzzle& p, std::uint32_t total) {
        return count(p, {.threads = 1, .shard = {total / 2, total}});
    };
    const std::vector<std::uint64_t> fingerprint{
        one_shard(puzzle(13), 5),
        one_shard(part_of_solution(40, 17, 1), 3),
        one_shard(puzzle(16, {{3, 5}}), 10),
        one_shard(puzzle(18), 500),
        one_shard(puzzle(23), 10'000'000),
    };
    EXPECT_EQ(fingerprint, (std::vector<std::uint64_t>{14992, 1518, 98062, 1358036, 3607624}));
}

// On one thread the reports come at equal intervals of search steps.
TEST(Count, ProgressFollowsTheShareOfStepsDone) {
    for (const int n : {15, 16, 17}) {
        std::vector<double> fractions;
        EXPECT_EQ(
            count(n, {.threads = 1, .on_progress = [&](double fraction) { fractions.push_back(fraction); }}),
            known_counts[n]);
        ASSERT_GE(fractions.size(), 5U);
        // The last interval is cut short, so the whole is between these two.
        const auto most = static_cast<double>(fractions.size());
        for (double report = 1; const double fraction : fractions) {
            EXPECT_GT(fraction, report / most - 0.1);
            EXPECT_LT(fraction, report++ / (most - 1) + 0.1);
        }
    }
}

}  // namespace
}  // namespace nqueens::testing
