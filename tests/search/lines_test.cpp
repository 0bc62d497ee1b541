#include "model/givens.hpp"
#include "search/lines/bitboard_squares.hpp"
#include "search/lines/line_search.hpp"
#include "search/lines/listed_squares.hpp"
#include "search/route/large_boards.hpp"
#include "support/collect.hpp"
#include "support/puzzles.hpp"
#include "support/remainders.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <numeric>
#include <set>

namespace nqueens::testing {
namespace {

using detail::branching;
using detail::exact_search;
using detail::step_meter;

generator<puzzle> small_puzzles() {
    for (int n = 0; n <= 8; ++n) co_yield puzzle(n);
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        const puzzle p = random_puzzle(seed, 9);
        if (!detail::has_conflict(p)) co_yield p;
    }
}

/// The parameter tells whether the squares are bitboards or listed.
class ExactSearch : public ::testing::TestWithParam<bool> {
protected:
    exact_search search_of(const puzzle& p, branching rule = branching::tightest_crossing) {
        if (GetParam()) return {detail::make_bitboard_squares(remainder_of(p), meter), rule, 1, meter};
        return {std::make_unique<detail::listed_squares>(remainder_of(p), meter), rule, 1, meter};
    }

    step_meter meter;
};

TEST_P(ExactSearch, MatchesTheOracle) {
    for (const puzzle& p : small_puzzles()) {
        for (const branching rule : {branching::tightest_crossing, branching::random}) {
            exact_search search = search_of(p, rule);
            detail::board_editor queens = editor_for(p);
            ASSERT_EQ(sorted(boards_of(by_lines(search, queens), meter)), oracle(p));
        }
    }
}

TEST_P(ExactSearch, UsesTheLastRowAndColumnOfAWord) {
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        const puzzle p = part_of_solution(64 - static_cast<int>(seed % 4), 12, seed);
        exact_search search = search_of(p);
        detail::board_editor queens = editor_for(p);
        ASSERT_EQ(sorted(boards_of(by_lines(search, queens), meter)), oracle(p)) << "seed " << seed;
    }
}

TEST_P(ExactSearch, KnowsWhichSolutionsItHasPassed) {
    const puzzle empty(8);
    const std::vector<board> all = oracle(empty);
    exact_search search = search_of(empty);
    search.retrace(all[40]);
    std::set<board> passed{all[40]};
    detail::board_editor queens(8);
    for (detail::outcome result{}; result != detail::outcome::exhausted;) {
        for (const board& each : all) ASSERT_EQ(search.has_passed(each), passed.contains(each));
        detail::patience once(1);
        result = search.next(once);
        if (result != detail::outcome::found) continue;
        queens.place(search.queens());
        passed.insert(queens.current());
    }
    EXPECT_EQ(passed.size(), all.size());
}

TEST_P(ExactSearch, GoesOnFromARetracedSolutionToAllTheOthers) {
    const puzzle empty(7);
    for (const board& first : oracle(empty)) {
        exact_search search = search_of(empty);
        detail::board_editor queens(7);
        search.retrace(first);
        std::vector<board> all = collect(boards_of(by_lines(search, queens), meter));
        all.push_back(first);
        ASSERT_EQ(sorted(all), oracle(empty));
    }
}

TEST_P(ExactSearch, EstimatesItsTree) {
    exact_search search = search_of(puzzle(10));
    const double estimate = search.estimate(500);
    const std::uint64_t before = meter.steps();
    while (search.next()) {
    }
    EXPECT_NEAR(estimate / static_cast<double>(meter.steps() - before), 1, 0.5);
}

INSTANTIATE_TEST_SUITE_P(, ExactSearch, ::testing::Bool());

// Above n = 64, the line search uses lists unless it is given bitboards.
TEST(Bitboards, HoldTheOpenRowsOfALargerBoard) {
    const auto by_bitboards = [](const puzzle& p, std::ptrdiff_t most) {
        step_meter meter;
        exact_search search(detail::make_bitboard_squares(remainder_of(p), meter), branching::random, 1,
                            meter);
        detail::board_editor queens = editor_for(p);
        return sorted(boards_of(by_lines(search, queens), meter) | std::views::take(most));
    };
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        const puzzle p = part_of_solution(65 + static_cast<int>(seed), 18, seed);
        step_meter meter;
        ASSERT_EQ(by_bitboards(p, PTRDIFF_MAX), by_lines_alone(p, meter)) << "seed " << seed;
    }
    const puzzle widest = part_of_solution(200, detail::max_bitboard_rows, 1);
    const auto is_accepted = [&](const board& found) { return widest.accepts(found); };
    EXPECT_EQ(std::ranges::count_if(by_bitboards(widest, 20), is_accepted), 20);
}

// With a small window, a small board is searched like a large one: a greedy start, and then widening.
TEST(LineSearch, ListsOutwardFromAGreedyStartLikeTheOracle) {
    for (const puzzle& p : small_puzzles()) {
        for (const std::size_t window : {1, 2, 3}) {
            step_meter meter;
            detail::position start(p, meter);
            detail::board_editor queens = editor_for(p);
            ASSERT_EQ(sorted(boards_of(by_greedy_tries(start, queens, meter, std::nullopt, window), meter)),
                      oracle(p));
        }
    }
}

bool some_permutation_fits(const puzzle& p) {
    std::vector<int> columns(p.size());
    std::iota(columns.begin(), columns.end(), 0);
    const auto is_blocked = [&](int row) { return p.is_blocked({row, columns[row]}); };
    while (std::ranges::any_of(std::views::iota(0, p.size()), is_blocked)) {
        if (!std::ranges::next_permutation(columns).found) return false;
    }
    return true;
}

TEST(Matching, AgreesWithTryingEveryPermutation) {
    int fitting = 0;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const puzzle p = randomly_blocked(6, 0.6, seed);
        step_meter meter;
        const bool fits = detail::rooks_fit(detail::position(p, meter), meter);
        ASSERT_EQ(fits, some_permutation_fits(p)) << "seed " << seed;
        fitting += fits ? 1 : 0;
    }
    EXPECT_GT(fitting, 50);
    EXPECT_LT(fitting, 250);
}

}  // namespace
}  // namespace nqueens::testing
