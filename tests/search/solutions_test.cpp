#include <nqueens/count.hpp>
#include <nqueens/limits.hpp>
#include <nqueens/solutions.hpp>

#include "support/collect.hpp"
#include "support/known.hpp"
#include "support/puzzles.hpp"

#include <gtest/gtest.h>
#include <pthread.h>

#include <random>
#include <set>
#include <stdexcept>
#include <string>
#include <thread>

namespace nqueens::testing {
namespace {

constexpr std::array all_orders{order::automatic, order::lexicographic, order::any, order::resumable};

bool always() { return true; }

void expect_distinct_solutions(const puzzle& p, int wanted, order chosen = order::automatic) {
    std::set<board> distinct;
    for (const board& b : solutions(p, {.order = chosen}) | std::views::take(wanted)) {
        ASSERT_TRUE(p.accepts(b)) << "n = " << p.size();
        distinct.insert(b);
    }
    EXPECT_EQ(std::ssize(distinct), wanted) << "n = " << p.size();
}

TEST(Solutions, AreAsManyAsOeisSays) {
    for (int n = 0; n <= 13; ++n)
        EXPECT_EQ(std::ranges::distance(solutions(n)), known_counts[n]) << "n = " << n;
}

TEST(Solutions, StartWithTheFirstBoardInDictionaryOrder) {
    for (const board& first : known_first_boards())
        EXPECT_EQ(first_solution(static_cast<int>(first.size())), first);
    EXPECT_EQ(first_solution(0), board{});
    EXPECT_EQ(first_solution(2), std::nullopt);
    EXPECT_EQ(first_solution(puzzle(20)), first_solution(20));
}

TEST(Solutions, RefuseABadSizeAtTheCallNamingItAndTheLimit) {
    for (const int n : {-1, max_size + 1}) {
        try {
            static_cast<void>(solutions(n));
            ADD_FAILURE() << n << " was accepted";
        } catch (const std::invalid_argument& error) {
            EXPECT_EQ(error.what(),
                      "size " + std::to_string(n) + " is outside the limits for a board, 0 to 10000000");
        }
    }
}

TEST(Solutions, RefuseDictionaryOrderPast64OpenRows) {
    const search_options sorted_order{.order = order::lexicographic};
    EXPECT_NO_THROW(static_cast<void>(solutions(64, sorted_order)));
    EXPECT_THROW(static_cast<void>(solutions(65, sorted_order)), std::invalid_argument);
    EXPECT_NO_THROW(static_cast<void>(solutions(puzzle{65, {{0, 0}}}, sorted_order)));
    EXPECT_THROW(static_cast<void>(solutions(puzzle{66, {{0, 0}, {0, 1}}}, sorted_order)),
                 std::invalid_argument);
}

TEST(Solutions, OfRandomPuzzlesMatchTheOracleInEveryOrder) {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const puzzle p = random_puzzle(seed, 9);
        const std::vector<board> expected = oracle(p);
        ASSERT_EQ(collect(solutions(p)), expected) << "seed " << seed;
        ASSERT_EQ(collect(solutions(p, {.order = order::lexicographic})), expected) << "seed " << seed;
        ASSERT_EQ(sorted(solutions(p, {.order = order::any})), expected) << "seed " << seed;
    }
}

TEST(Solutions, OfMostlyFilledBoardsMatchTheOracleAtTheEdgesOfTheEngines) {
    for (const int n : {16, 17, 31, 32, 33, 63, 64, 65}) {
        const puzzle p = part_of_solution(n, 11, n);
        const std::vector<board> expected = oracle(p);
        EXPECT_EQ(collect(solutions(p, {.order = order::lexicographic})), expected) << "n = " << n;
        EXPECT_EQ(sorted(solutions(p, {.order = order::any})), expected) << "n = " << n;
    }
}

TEST(Solutions, AgreeBetweenOrdersAtTheEdgesOfTheOpenRows) {
    for (const int open : {31, 32, 33, 63, 64, 65}) {
        // So many givens leave few enough solutions to list.
        const puzzle p = part_of_solution(open * 40, open, 1);
        puzzle tight = p;
        const std::vector<board> kept = sorted(solutions(p) | std::views::take(2));
        ASSERT_EQ(kept.size(), 2U);
        std::mt19937 random(open);
        std::set<int> given_rows;
        for (const square given : p.queens()) given_rows.insert(given.row);
        for (int row = 0; row < p.size(); ++row) {
            for (int column = 0; !given_rows.contains(row) && column < p.size(); ++column) {
                if (column != kept[0][row] && column != kept[1][row] && random() % open >= 14)
                    tight.block({row, column});
            }
        }
        const std::vector<board> all = sorted(solutions(tight));
        EXPECT_TRUE(std::ranges::includes(all, kept));
        EXPECT_EQ(std::ranges::adjacent_find(all), all.end());
        if (open <= max_lexicographic_rows) {
            EXPECT_EQ(collect(solutions(tight, {.order = order::lexicographic})), all);
        }
        expect_distinct_solutions(puzzle(open), 50, order::any);
    }
}

TEST(Solutions, ConflictingGivensMakeAPuzzleWithNoSolution) {
    for (const int n : {8, 50}) {
        for (const order chosen : all_orders) {
            for (const square second : {square{2, 5}, square{5, 2}, square{4, 4}, square{4, 0}}) {
                EXPECT_EQ(first_solution(puzzle{n, {{2, 2}, second}}, {.order = chosen}), std::nullopt);
            }
            EXPECT_EQ(first_solution(puzzle{n, {{2, 2}}, {{2, 2}}}, {.order = chosen}), std::nullopt);
        }
    }
}

TEST(Solutions, ArriveAtEverySize) {
    for (int n = 33; n <= 300; n += 7) {
        expect_distinct_solutions(puzzle(n), 3);
        expect_distinct_solutions(puzzle{n, {{n / 3, n * 7 % 31}}}, 3);
    }
    expect_distinct_solutions(puzzle(1000), 1000);
    expect_distinct_solutions(puzzle(200'000), 3);
}

TEST(Solutions, ArriveForLargePuzzles) {
    expect_distinct_solutions(randomly_blocked(100, 0.85, 1), 3);
    expect_distinct_solutions(randomly_blocked(400, 0.85, 1), 3);
    expect_distinct_solutions(part_of_solution(3000, 300, 1), 3);
    expect_distinct_solutions(confined(600, 12, 12), 3);
    expect_distinct_solutions(confined(600, 12, 12, true), 3);
}

TEST(Solutions, ProveThatConfinedLinesLeaveNone) {
    for (const int n : {30, 64, 200, 3000}) {
        EXPECT_EQ(first_solution(confined(n, 12, 11)), std::nullopt);
        EXPECT_EQ(first_solution(confined(n, 12, 11, true)), std::nullopt);
        EXPECT_EQ(first_solution(confined(n, 3, 3)), std::nullopt);  // Rooks would fit.
    }
    EXPECT_EQ(first_solution(confined(30, 12, 11), {.order = order::lexicographic}), std::nullopt);
}

TEST(Solutions, ReuseOneBoardOrOneForEachImage) {
    for (const auto& [n, most] : {std::pair{9, 1U}, std::pair{100, 8U}}) {
        std::set<const int*> buffers;
        for (const board& b : solutions(n) | std::views::take(300)) buffers.insert(&*b.begin());
        EXPECT_LE(buffers.size(), most);
    }
}

TEST(Solutions, OwnTheirPuzzleAndOptions) {
    int questions = 0;
    const generator<board> boards = [&] {
        puzzle p{15, {{7, 7}}};
        search_options options{
            .should_stop = [&questions,
                            text = std::string(99, 'x')] { return ++questions > 0 && text.empty(); },
            .after = board(std::vector<int>(15))};
        const generator<board> made = solutions(p, options);
        p.place({0, 0});
        options = {.should_stop = always, .after = board(std::vector<int>(15, 14))};
        return made;
    }();
    EXPECT_EQ(std::ranges::distance(boards), count(puzzle{15, {{7, 7}}}));
    EXPECT_GT(questions, 0);
}

TEST(Solutions, SearchNothingUntilRead) {
    int questions = 0;
    const generator<board> boards = solutions(32, {.should_stop = [&] { return ++questions > 0; }});
    auto it = ++boards.begin();
    EXPECT_EQ(questions, 0);
    EXPECT_THROW(static_cast<void>(*it), search_stopped);
    EXPECT_THROW(static_cast<void>(it == boards.end()), search_stopped);
    EXPECT_EQ(questions, 1);
}

TEST(Solutions, CountStepsTowardsShouldStopAcrossYields) {
    for (const int n : {16, 100}) {
        int read = 0;
        const auto read_all = [&] {
            for ([[maybe_unused]] const board& b : solutions(n, {.should_stop = always})) ++read;
        };
        EXPECT_THROW(read_all(), search_stopped);
        EXPECT_GT(read, 0);
        EXPECT_LT(read, 100'000);
    }
}

TEST(Solutions, StopInEveryKindOfLongSearch) {
    EXPECT_THROW(static_cast<void>(first_solution(64, {order::lexicographic, always})), search_stopped);
    EXPECT_THROW(static_cast<void>(first_solution(max_size, {.should_stop = always})), search_stopped);
    EXPECT_THROW(static_cast<void>(first_solution(randomly_blocked(100, 0.92, 1), {.should_stop = always})),
                 search_stopped);
}

// A release may change these numbers, but every toolchain must agree on them.
TEST(Solutions, InAnyOrderAreTheSameOnEveryToolchain) {
    std::vector<int> fingerprint;
    for (const int n : {20, 100, 1000}) {
        const board b = *std::ranges::next(solutions(n, {.order = order::any}).begin(), 99);
        fingerprint.push_back(static_cast<int>(std::hash<board>{}(b) % 65'536));
    }
    EXPECT_EQ(fingerprint, (std::vector{27465, 31709, 41707}));
}

#ifdef __GLIBC__
TEST(Solutions, FitASmallStack) {
    pthread_attr_t usual;
    pthread_attr_t small;
    ASSERT_EQ(pthread_getattr_default_np(&usual), 0);
    ASSERT_EQ(pthread_attr_init(&small), 0);
    ASSERT_EQ(pthread_attr_setstacksize(&small, std::size_t{256} * 1024), 0);
    ASSERT_EQ(pthread_setattr_default_np(&small), 0);
    std::thread large([] { expect_distinct_solutions(puzzle(100'000), 3); });
    std::thread sorted_order([] { expect_distinct_solutions(puzzle(14), 20'000); });
    large.join();
    sorted_order.join();
    pthread_setattr_default_np(&usual);
    pthread_attr_destroy(&usual);
    pthread_attr_destroy(&small);
}
#endif

}  // namespace
}  // namespace nqueens::testing
