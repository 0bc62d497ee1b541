// Parts of a listing, and the order that lists an empty board by symmetry.

#include <nqueens/limits.hpp>
#include <nqueens/solutions.hpp>
#include <nqueens/symmetry.hpp>
#include <nqueens/textbook.hpp>

#include "listing/listings.hpp"
#include "support/collect.hpp"
#include "support/known.hpp"
#include "support/puzzles.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <iterator>
#include <random>
#include <set>
#include <stdexcept>

namespace nqueens::testing {
namespace {

using listing = std::function<generator<board>(search_options)>;

listing solutions_of(const puzzle& p) {
    return [p](const search_options& options) { return solutions(p, options); };
}

listing fundamental_solutions_of(int n) {
    return [n](const search_options& options) { return fundamental_solutions(n, options); };
}

/// Empty boards, puzzles for the row search, puzzles for the line search, and puzzles without a solution.
std::vector<listing> listings() {
    std::vector<listing> all;
    for (const puzzle& p :
         {puzzle(0), puzzle(1), puzzle(3), puzzle(6), puzzle(9), puzzle(10, {{4, 4}}, {{0, 1}}),
          puzzle(8, {{0, 0}, {1, 1}}), part_of_solution(24, 13, 1), part_of_solution(45, 15, 1),
          part_of_solution(80, 15, 1), randomly_blocked(22, 0.68, 1)})
        all.push_back(solutions_of(p));
    for (const int n : {0, 1, 5, 9}) all.push_back(fundamental_solutions_of(n));
    return all;
}

std::vector<board> those_after(const std::vector<board>& boards, const board& last) {
    return {std::ranges::upper_bound(boards, last), boards.end()};
}

TEST(AnyOrder, GivesTheTextbooksBoardsOnceEach) {
    for (int n = 0; n <= 13; ++n) {
        const std::vector<board> expected = collect(n <= 11 ? textbook::bitmask(n) : solutions(n));
        ASSERT_EQ(sorted(solutions(n, {.order = order::any})), expected) << "n = " << n;
        const std::vector<board> classes = sorted(fundamental_solutions(n, {.order = order::any}));
        ASSERT_EQ(classes, collect(fundamental_solutions(n))) << "n = " << n;
        ASSERT_EQ(classes.size(), known_fundamental_counts[n]);
    }
}

TEST(AnyOrder, GivesDistinctSolutionsOfLargerBoards) {
    for (const int n : {17, 20, 25, 32, 33, 64, 65, max_shard_rows, max_shard_rows + 1}) {
        const std::vector<board> boards =
            sorted(solutions(n, {.order = order::any}) | std::views::take(2000));
        EXPECT_EQ(std::set(boards.begin(), boards.end()).size(), 2000U) << "n = " << n;
        EXPECT_TRUE(std::ranges::all_of(boards, is_solution)) << "n = " << n;
    }
}

TEST(AnyOrder, DoesNextToNothingForItsFirstBoard) {
    for (const int n : {8, 13, 16, 17, 24, 32, 64}) {
        detail::step_meter meter;
        EXPECT_TRUE(is_solution(*detail::every_solution(puzzle(n), {.order = order::any}, meter).begin()));
        EXPECT_LT(meter.steps(), n <= 17 ? 50'000U : 500'000U) << "n = " << n;
    }
}

TEST(After, GivesExactlyTheRest) {
    std::mt19937 random(1);
    for (const listing& list : listings()) {
        const std::vector<board> all = collect(list({.order = order::lexicographic}));
        for (int round = 0; round < 12 && !all.empty(); ++round) {
            // A solution, or one with a queen moved anywhere in its row.
            const board& near = round == 0 ? all.back() : all[random() % all.size()];
            std::vector<int> columns(near.begin(), near.end());
            if (round % 2 == 1 && !columns.empty())
                columns[random() % columns.size()] = static_cast<int>(random() % columns.size());
            const board last(columns);
            ASSERT_EQ(collect(list({.order = order::lexicographic, .after = last})), those_after(all, last))
                << ::testing::PrintToString(columns);
        }
    }
}

TEST(After, ServesTheFirstSolution) {
    EXPECT_EQ(first_solution(4, {.after = board{1, 3, 0, 2}}), (board{2, 0, 3, 1}));
    EXPECT_EQ(first_solution(4, {.after = board{3, 3, 3, 3}}), std::nullopt);
    const puzzle p(20, {{19, 9}});
    EXPECT_EQ(first_solution(p, {.order = order::lexicographic, .after = board(std::vector<int>(20))}),
              first_solution(p, {.order = order::lexicographic}));
}

TEST(After, IsRefusedAtTheCallInAnyOrderForAnotherSizeAndPastTheLimit) {
    const board four{1, 3, 0, 2};
    EXPECT_THROW(static_cast<void>(solutions(4, {.order = order::any, .after = four})),
                 std::invalid_argument);
    EXPECT_THROW(static_cast<void>(solutions(5, {.after = four})), std::invalid_argument);
    EXPECT_THROW(static_cast<void>(fundamental_solutions(5, {.after = four})), std::invalid_argument);
    EXPECT_THROW(static_cast<void>(
                     solutions(65, {.order = order::lexicographic, .after = board(std::vector<int>(65))})),
                 std::invalid_argument);
}

TEST(Shards, PartitionAListingAndKeepItsOrder) {
    for (const listing& list : listings()) {
        const std::vector<board> all = collect(list({.order = order::lexicographic}));
        for (const order chosen : {order::lexicographic, order::any}) {
            for (const std::uint32_t total : {2U, 7U, all.size() < 11 ? 23U : 3U}) {
                std::vector<board> joined;
                for (std::uint32_t index = 0; index < total; ++index) {
                    const std::vector<board> own = collect(list({.order = chosen, .shard = {index, total}}));
                    ASSERT_TRUE(chosen == order::any || std::ranges::is_sorted(own));
                    joined.insert(joined.end(), own.begin(), own.end());
                }
                ASSERT_EQ(sorted(joined), all) << total << " shards";
            }
        }
    }
    EXPECT_EQ(first_solution(8, {.shard = {UINT32_MAX - 1, UINT32_MAX}}), std::nullopt);
    EXPECT_THROW(static_cast<void>(solutions(8, {.shard = {2, 2}})), std::invalid_argument);
}

TEST(Shards, CombineWithAfter) {
    for (const listing& list : listings()) {
        const std::vector<board> own = collect(list({.order = order::lexicographic, .shard = {1, 3}}));
        for (const board& last :
             list({.order = order::lexicographic}) | std::views::drop(5) | std::views::take(3))
            ASSERT_EQ(collect(list({.order = order::lexicographic, .after = last, .shard = {1, 3}})),
                      those_after(own, last));
    }
}

TEST(Shards, AreAboutEquallyLarge) {
    for (const order chosen : {order::lexicographic, order::any}) {
        for (std::uint32_t index = 0; index < 4; ++index) {
            const auto own = std::ranges::distance(solutions(12, {.order = chosen, .shard = {index, 4}}));
            EXPECT_NEAR(4 * static_cast<double>(own) / known_counts[12], 1, 0.25);
        }
    }
}

TEST(Shards, OfLargeBoardsDifferUpToTheLimitAndAreAllInTheFirstBeyondIt) {
    for (const puzzle& p : {puzzle(30), puzzle(max_shard_rows), puzzle(max_shard_rows + 1, {{5, 5}})}) {
        const std::optional<board> second = first_solution(p, {.order = order::any, .shard = {1, 2}});
        EXPECT_TRUE(p.accepts(second.value_or(board{})));
        EXPECT_NE(first_solution(p, {.order = order::any, .shard = {0, 2}}), second);
    }
    EXPECT_EQ(first_solution(max_shard_rows + 1, {.shard = {0, 2}}), first_solution(max_shard_rows + 1));
    EXPECT_EQ(first_solution(max_shard_rows + 1, {.shard = {1, 2}}), std::nullopt);
}

// A release may change these numbers, but every toolchain and kernel must agree on them.
TEST(Shards, AreTheSameOnEveryToolchain) {
    std::vector<std::size_t> fingerprint;
    for (const puzzle& p : {puzzle(11), blocked_diagonals(15, 8, 4, 1), part_of_solution(40, 17, 1)}) {
        std::size_t mixed = 0;
        for (const board& b : solutions(p, {.order = order::any, .shard = {1, 3}}))
            mixed = 31 * mixed + std::hash<board>{}(b);
        fingerprint.push_back(mixed % 65'536);
    }
    EXPECT_EQ(fingerprint, (std::vector<std::size_t>{57364, 11956, 30464}));
}

TEST(StopAfter, CountsFromItsCall) {
    using namespace std::chrono_literals;
    EXPECT_TRUE(stop_after(0s)());
    EXPECT_FALSE(stop_after(1000h)());
    EXPECT_FALSE(stop_after(std::chrono::duration<double>::max())());
    EXPECT_THROW(static_cast<void>(first_solution(64, {order::lexicographic, stop_after(1ms)})),
                 search_stopped);
}

}  // namespace
}  // namespace nqueens::testing
