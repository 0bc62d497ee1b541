#include <nqueens/limits.hpp>
#include <nqueens/puzzle.hpp>
#include <nqueens/text.hpp>

#include "support/collect.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <random>
#include <ranges>
#include <stdexcept>
#include <utility>
#include <vector>

namespace nqueens::testing {
namespace {

static_assert(!std::convertible_to<int, puzzle>);

TEST(Puzzle, GivingASquareTwiceChangesNothing) {
    puzzle p{8, {{3, 3}, {1, 0}, {3, 3}}, {{2, 2}}};
    p.place({1, 0});
    p.block({2, 2});
    EXPECT_EQ(collect(p.queens()), (std::vector<square>{{3, 3}, {1, 0}}));
    EXPECT_EQ(collect(p.blocked()), (std::vector<square>{{2, 2}}));
}

TEST(Puzzle, KnowsEachOfManyBlockedSquares) {
    puzzle p(100);
    for (int index = 0; index < 10'000; index += 3) p.block({index / 100, index % 100});
    for (int index = 0; index < 10'000; ++index)
        ASSERT_EQ(p.is_blocked({index / 100, index % 100}), index % 3 == 0);
    EXPECT_FALSE(p.is_blocked({-1, 500}));
}

TEST(Puzzle, TakingASquareAwayKeepsTheOrderOfTheOthers) {
    puzzle p{8, {{3, 3}, {1, 0}, {0, 5}}, {{2, 2}, {1, 0}, {7, 7}}};
    p.unplace(p.queens().front());
    p.unblock({1, 0});
    p.unplace({2, 2});
    p.unblock({0, 5});
    EXPECT_EQ(collect(p.queens()), (std::vector<square>{{1, 0}, {0, 5}}));
    EXPECT_EQ(collect(p.blocked()), (std::vector<square>{{2, 2}, {7, 7}}));
    p.place({3, 3});
    EXPECT_EQ(p.queens().back(), (square{3, 3}));
}

TEST(Puzzle, KnowsWhichOfManySquaresAreStillBlocked) {
    puzzle p(30);
    p.unblock({0, 0});
    for (int index = 0; index < 900; ++index) p.block({index / 30, index % 30});
    for (int index = 0; index < 900; index += 3) p.unblock({index / 30, index % 30});
    for (int index = 0; index < 900; ++index)
        ASSERT_EQ(p.is_blocked({index / 30, index % 30}), index % 3 != 0);
    while (!p.blocked().empty()) p.unblock(p.blocked().back());
    EXPECT_EQ(p, puzzle(30));
}

TEST(Puzzle, RefusesASquareOffTheBoardAndStaysAsItWas) {
    puzzle p(4);
    EXPECT_THROW(p.place({4, 0}), std::out_of_range);
    EXPECT_THROW(p.block({0, -1}), std::out_of_range);
    EXPECT_THROW(p.unplace({0, 4}), std::out_of_range);
    EXPECT_THROW(p.unblock({-1, 0}), std::out_of_range);
    EXPECT_TRUE(p.queens().empty() && p.blocked().empty());
    EXPECT_THROW((puzzle{4, {{-1, 0}}}), std::out_of_range);
    EXPECT_THROW((puzzle{4, {}, {{0, 4}}}), std::out_of_range);
}

TEST(Puzzle, RefusesASizeOutsideTheLimits) {
    EXPECT_THROW(puzzle(-1), std::invalid_argument);
    EXPECT_THROW(puzzle(max_size + 1), std::invalid_argument);
    EXPECT_EQ(puzzle(max_size).size(), max_size);
}

TEST(Puzzle, AcceptsOnlyItsOwnSolutions) {
    const board b{1, 3, 0, 2};
    EXPECT_TRUE((puzzle{4, {{0, 1}}, {{0, 0}}}).accepts(b));
    EXPECT_FALSE((puzzle{4, {{0, 2}}}).accepts(b));
    EXPECT_FALSE((puzzle{4, {}, {{3, 2}}}).accepts(b));
    EXPECT_FALSE((puzzle{5, {{4, 4}}}).accepts(b));
    EXPECT_FALSE(puzzle(4).accepts({0, 1, 2, 3}));
}

TEST(Puzzle, ComparesAsSetsOfSquares) {
    const puzzle p{4, {{0, 1}, {1, 3}}, {{2, 2}, {3, 3}}};
    EXPECT_EQ(p, (puzzle{4, {{1, 3}, {0, 1}, {1, 3}}, {{3, 3}, {2, 2}}}));
    EXPECT_NE(p, (puzzle{5, {{0, 1}, {1, 3}}, {{2, 2}, {3, 3}}}));
    EXPECT_NE(p, (puzzle{4, {{0, 1}, {1, 2}}, {{2, 2}, {3, 3}}}));
    EXPECT_NE(p, (puzzle{4, {{0, 1}, {1, 3}}, {{2, 2}, {3, 3}, {0, 0}}}));
    EXPECT_NE(p, (puzzle{4, {{2, 2}, {3, 3}}, {{0, 1}, {1, 3}}}));
}

using squares = std::vector<square>;

bool on_one_line(square a, square b) {
    return a.row == b.row || a.column == b.column || std::abs(a.row - b.row) == std::abs(a.column - b.column);
}

/// A few queens and blocked squares, anywhere and in any order.
puzzle unfinished_board(unsigned seed) {
    std::minstd_rand random(seed);
    const auto below = [&](int limit) { return static_cast<int>(random() / 16 % limit); };
    const int n = 1 + below(12);
    puzzle p(n);
    for (int left = below(6); left > 0; --left) p.place({below(n), below(n)});
    for (int left = below(2 * n); left > 0; --left) p.block({below(n), below(n)});
    return p;
}

std::optional<std::pair<square, square>> conflict_by_trying_every_pair(const puzzle& p) {
    const squares queens = sorted(p.queens());
    for (const square second : queens) {
        for (const square first : queens) {
            if (first < second && on_one_line(first, second)) return std::pair{first, second};
        }
    }
    return std::nullopt;
}

TEST(Puzzle, TheConflictIsTheFirstInReadingOrderHoweverTheQueensWereGiven) {
    int conflicts = 0;
    for (unsigned seed = 1; seed <= 2000; ++seed) {
        const puzzle p = unfinished_board(seed);
        ASSERT_EQ(p.conflict(), conflict_by_trying_every_pair(p)) << p;
        if (p.conflict()) ++conflicts;
    }
    EXPECT_GT(conflicts, 500);
    EXPECT_LT(conflicts, 1500);
}

TEST(Puzzle, AQueenOnABlockedSquareIsNoConflictButStillAttacks) {
    const puzzle p{3, {{0, 0}}, {{0, 0}, {1, 1}}};
    EXPECT_EQ(p.conflict(), std::nullopt);
    EXPECT_EQ(collect(p.free_squares()), (squares{{1, 2}, {2, 1}}));
}

TEST(Puzzle, FreeSquaresAgreeWithTryingEverySquare) {
    for (unsigned seed = 1; seed <= 2000; ++seed) {
        const puzzle p = unfinished_board(seed);
        squares expected;
        for (int index = 0; index < p.size() * p.size(); ++index) {
            const square at{index / p.size(), index % p.size()};
            const auto attacks = [=](square queen) { return on_one_line(queen, at); };
            if (!p.is_blocked(at) && std::ranges::none_of(p.queens(), attacks)) expected.push_back(at);
        }
        ASSERT_EQ(collect(p.free_squares()), expected) << p;
    }
}

TEST(Puzzle, SizeZeroHasNoConflictAndNoFreeSquare) {
    EXPECT_EQ(puzzle(0).conflict(), std::nullopt);
    EXPECT_EQ(puzzle(0).free_squares().next(), std::nullopt);
}

TEST(Puzzle, FreeSquaresAreThoseAtTheTimeOfTheCall) {
    std::optional<puzzle> p(std::in_place, 2, squares{}, squares{{0, 1}});
    const generator<square> left = p->free_squares();
    p->place({0, 0});
    EXPECT_EQ(left.next(), (square{0, 0}));
    p.reset();
    EXPECT_EQ(collect(left), (squares{{1, 0}, {1, 1}}));
}

// A method that visited every square, or every pair of queens, would not finish.
TEST(Puzzle, QuestionsAboutAHugeBoardAreAnswered) {
    constexpr int n = 1'000'000;
    EXPECT_EQ(collect(puzzle(n, {{0, 0}}, {{1, 3}}).free_squares() | std::views::take(3)),
              (squares{{1, 2}, {1, 4}, {1, 5}}));

    // The classic solution, which goes twice across the board in knight's moves.
    puzzle p(n);
    for (int row = 0; row < n - 1; ++row) p.place({row, row < n / 2 ? 2 * row + 1 : 2 * row - n});
    EXPECT_EQ(p.conflict(), std::nullopt);
    EXPECT_EQ(collect(p.free_squares()), (squares{{n - 1, n - 2}}));
    p.place({n - 1, 1});
    EXPECT_EQ(p.conflict(), std::pair(square{0, 1}, square{n - 1, 1}));
}

TEST(Puzzle, ATemporaryGivesItsSquaresByValue) {
    const auto made = [] { return puzzle(4, {{0, 1}}, {{1, 3}, {2, 2}}); };
    static_assert(std::same_as<decltype(made().queens()), std::vector<square>>);
    static_assert(std::same_as<decltype(made().blocked()), std::vector<square>>);
    std::vector<square> seen;
    for (const square at : made().queens()) seen.push_back(at);
    for (const square at : made().blocked()) seen.push_back(at);
    EXPECT_EQ(seen, (std::vector<square>{{0, 1}, {1, 3}, {2, 2}}));
}

}  // namespace
}  // namespace nqueens::testing
