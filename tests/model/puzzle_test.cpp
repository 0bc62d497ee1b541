#include <nqueens/limits.hpp>
#include <nqueens/puzzle.hpp>
#include <nqueens/text.hpp>

#include "support/collect.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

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

}  // namespace
}  // namespace nqueens::testing
