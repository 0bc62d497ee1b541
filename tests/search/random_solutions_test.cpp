#include <nqueens/solutions.hpp>
#include <nqueens/text.hpp>

#include "search/slides/sliding_board.hpp"
#include "support/collect.hpp"
#include "support/puzzles.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <set>
#include <stdexcept>

namespace nqueens::testing {
namespace {

std::vector<board> distinct_among(const generator<board>& boards, int draws) {
    std::set<board> seen;
    for (const board& b : boards | std::views::take(draws)) seen.insert(b);
    return collect(seen);
}

/// A chi-squared test at 20 draws for each solution, which a fair source fails about once in 10,000 seeds.
void expect_uniform(const generator<board>& draws, const std::vector<board>& all) {
    constexpr int fair_share = 20;
    ASSERT_GT(all.size(), 1U);
    std::map<board, int> times;
    for (const board& b : all) times[b] = 0;
    for (const board& b : draws | std::views::take(fair_share * std::ssize(all))) ++times[b];
    ASSERT_EQ(times.size(), all.size());

    double chi_squared = 0;
    for (const auto& [b, drawn] : times) chi_squared += std::pow(drawn - fair_share, 2) / fair_share;
    const auto degrees = static_cast<double>(all.size() - 1);
    EXPECT_LT(chi_squared, degrees + 4 * std::sqrt(2 * degrees) + 8) << "n = " << all.front().size();
}

double share_in_the_middle(const generator<board>& boards, int draws) {
    double share = 0;
    for (const board& b : boards | std::views::take(draws)) {
        const auto n = static_cast<int>(b.size());
        const auto is_middle = [n](int line) { return 3 * std::abs(2 * line - n + 1) < n; };
        for (int row = 0; row < n; ++row) share += is_middle(row) && is_middle(b[row]) ? 1.0 / n : 0;
    }
    return share / draws;
}

TEST(RandomSolutions, ReachEverySolution) {
    for (const puzzle& p : {puzzle(0), puzzle(1), puzzle(8), puzzle{9, {{4, 4}}, {{0, 1}}}}) {
        EXPECT_EQ(distinct_among(random_solutions(p, 1), 3000), oracle(p));
    }
}

TEST(RandomSolutions, OfSmallBoardsAndPuzzlesAreUniform) {
    for (const puzzle& p : {puzzle(6), puzzle(8), puzzle(10), puzzle{11, {{3, 4}}, {{0, 0}, {5, 5}}}})
        expect_uniform(random_solutions(p, 1), oracle(p));
}

TEST(RandomSolutions, OfTightPuzzlesAreUniform) {
    for (const puzzle& p : {randomly_blocked(18, 0.53, 1), part_of_solution(60, 16, 1)})
        expect_uniform(random_solutions(p, 1), sorted(solutions(p)));
}

TEST(RandomSolutions, AreUniformFromTheFirstBoardOfEachSeed) {
    const auto first_boards = [](int n) -> generator<board> {
        for (std::uint64_t seed = 0;; ++seed) co_yield *random_solutions(n, seed).begin();
    };
    expect_uniform(first_boards(8), oracle(puzzle(8)));
}

// The searches alone put 12.2% of the queens there at n = 16, and 10.3% on a large board. The first figure
// here is exact, and the second is the limit that two independent kinds of random moves reach.
TEST(RandomSolutions, PutTheRightShareOfQueensInTheMiddleNinth) {
    EXPECT_NEAR(share_in_the_middle(random_solutions(16, 1), 3000), 0.1155, 0.003);
    EXPECT_NEAR(share_in_the_middle(random_solutions(999, 1), 40), 0.0909, 0.003);
    EXPECT_NEAR(share_in_the_middle(random_solutions(puzzle{999, {{1, 2}}}, 1), 20), 0.0909, 0.004);
    EXPECT_NEAR(share_in_the_middle(random_solutions(39'999, 1), 1), 0.0909, 0.003);
}

TEST(RandomMoves, LeadFromOneSolutionToEveryOtherEquallyOften) {
    const auto walk = [](const puzzle* p) -> generator<board> {
        detail::step_meter meter;
        detail::sliding_board slides(*p, 1, meter);
        detail::board_editor queens(p->size());
        std::ranges::copy(oracle(*p).front(), queens.columns().begin());
        while (true) {
            slides.mix(queens, 100);
            co_yield queens.current();
        }
    };
    for (const puzzle& p : {puzzle(8), puzzle{10, {{0, 3}}, {{5, 5}}}}) expect_uniform(walk(&p), oracle(p));
}

// Here some moves lose their hole and are undone.
TEST(RandomMoves, KeepASolutionOfABlockedCorner) {
    const puzzle p = region(60, [](int row, int column) { return row < 24 && column < 24; });
    const std::vector<board> boards = distinct_among(random_solutions(p, 1), 3);
    EXPECT_EQ(boards.size(), 3U);
    for (const board& b : boards) EXPECT_TRUE(p.accepts(b));
}

TEST(RandomSolutions, AreEmptyWhenThereIsNoSolution) {
    for (const puzzle& p : {puzzle(3), puzzle{8, {{0, 0}, {1, 1}}}, confined(200, 12, 11)}) {
        EXPECT_EQ(std::ranges::distance(random_solutions(p, 1)), 0);
    }
}

TEST(RandomSolutions, SolveLargePuzzles) {
    for (const puzzle& p : {puzzle(5000), puzzle{40'000, {{7, 7}}, {{0, 1}}}, randomly_blocked(200, 0.8, 1),
                            part_of_solution(1000, 300, 1)}) {
        const std::vector<board> boards = distinct_among(random_solutions(p, 7), 4);
        EXPECT_EQ(boards.size(), 4U);
        for (const board& b : boards) EXPECT_TRUE(p.accepts(b));
    }
}

// A release may change these numbers, but every toolchain must agree on them.
TEST(RandomSolutions, DependOnTheSeedAloneOnEveryToolchain) {
    EXPECT_NE(*random_solutions(30, 1).begin(), *random_solutions(30, 2).begin());
    EXPECT_EQ(*random_solutions(30, 1).begin(), *random_solutions(puzzle(30), 1).begin());
    std::vector<int> fingerprint;
    for (const puzzle& p : {puzzle(8), puzzle(1000), randomly_blocked(200, 0.7, 1)}) {
        const board b = *std::ranges::next(random_solutions(p, 2026).begin(), 2);
        fingerprint.push_back(static_cast<int>(std::hash<board>{}(b) % 65'536));
    }
    EXPECT_EQ(fingerprint, (std::vector{25867, 43437, 58777}));
}

TEST(RandomSolutions, CheckTheSizeAtTheCallAndCanBeStopped) {
    EXPECT_THROW(static_cast<void>(random_solutions(-1, 0)), std::invalid_argument);
    for (const int n : {0, 8, 500}) {
        EXPECT_THROW(static_cast<void>(std::ranges::distance(random_solutions(n, 0, [] { return true; }))),
                     search_stopped);
    }
}

}  // namespace
}  // namespace nqueens::testing
