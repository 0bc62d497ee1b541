// The diagonal search and its parts. Most of these tests guard against a false "no solution".

#include <nqueens/count.hpp>
#include <nqueens/solutions.hpp>

#include "search/diagonals/diagonal_search.hpp"
#include "search/diagonals/diagonal_sets.hpp"
#include "search/diagonals/identities.hpp"
#include "search/diagonals/prices.hpp"
#include "search/diagonals/relaxation.hpp"
#include "support/puzzles.hpp"
#include "support/remainders.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <random>
#include <ranges>
#include <set>
#include <utility>
#include <vector>

namespace nqueens::testing {
namespace {

using detail::cover;
using detail::diagonal_budgets;
using detail::diagonal_set;
using detail::need;
using detail::prices;
using detail::step_meter;
using detail::sum_over;

/// With these, small puzzles put sets aside, take many rounds, and overflow every table.
constexpr diagonal_budgets cramped{
    .steps_per_set = 1, .most_undecided_sets = 2, .first_effort = 1, .table_room = 4};

/// With these, they make guesses.
constexpr diagonal_budgets guessing{.entropy_for_guesses = 0, .entropy_of_a_guess = 4};

/// Patterns with some further squares blocked at random. About half of them have a solution.
generator<puzzle> small_puzzles(int count) {
    std::mt19937 random(1);
    const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
    for (int made = 0; made < count; ++made) {
        const int n = 5 + below(6);
        const std::vector patterns{puzzle(n), blocked_band(n, 1 + below(n / 4)),
                                   first_fit(n, below(n / 3 + 1)), chequered(n, 2 + below(3), below(2))};
        puzzle problem = patterns[made % patterns.size()];
        const puzzle noise = randomly_blocked(n, made % 4 == 0 ? 0.2 + below(30) / 100.0 : 0.04, made);
        for (const square at : noise.blocked()) {
            if (std::ranges::count(problem.queens(), at) == 0) problem.block(at);
        }
        co_yield problem;
    }
}

cover cover_of(const puzzle& problem, step_meter& meter) {
    detail::random_source random(0);
    return {remainder_of(problem), random, meter};
}

void run(const detail::search& pauses) {
    for (const detail::turn& each : pauses) ASSERT_TRUE(each.is_pause());
}

bool has_queen(const cover& at, const cover::four_lines& lines, const board& solution) {
    return solution[at.coordinates[lines[cover::row]]] == at.coordinates[lines[cover::column]];
}

diagonal_set set_of(const board& solution, const cover& at) {
    diagonal_set set(at.line_count(), need::closed);
    for (const cover::four_lines& lines : at.squares) {
        if (!has_queen(at, lines, solution)) continue;
        for (const cover::id line : lines) set[line] = need::required;
    }
    return set;
}

bool still_allows(const cover& at, const board& solution) {
    if (at.is_dead_end) return false;
    const auto is_placed = [&](square queen) { return solution[queen.row] == queen.column; };
    const auto is_met = [](need wanted, need got) { return wanted == need::optional || wanted == got; };
    return std::ranges::all_of(at.queens, is_placed) &&
           std::ranges::equal(at.needs, set_of(solution, at), is_met);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the frame needs its own puzzle.
generator<board> by_diagonals_alone(puzzle problem, step_meter& meter, diagonal_budgets budgets = {}) {
    const whole_puzzle whole(problem, meter);
    double estimate = 0;
    co_yield elements_of(boards_of(by_diagonals(whole.sub, 0, estimate, budgets), meter));
}

TEST(Logarithms, AreRightToThreeDigits) {
    for (detail::logarithm exponent = -29 * detail::log_of_two; exponent < 29 * detail::log_of_two;
         exponent += 97) {
        const double exact = std::exp2(static_cast<double>(exponent) / detail::log_of_two);
        ASSERT_NEAR(detail::power_of(exponent) / exact, 1, 0.001);
        ASSERT_NEAR(detail::logarithm_of(static_cast<float>(exact)), exponent, 0.002 * detail::log_of_two);
    }
}

// On one colour, the 8 queens would need 8 of the 7 rising diagonals that have it.
TEST(Prices, AcceptATrueProofAndRejectACorruptedOne) {
    step_meter meter;
    cover at = cover_of(chequered(8, 1, 0), meter);
    for (const cover::id line : at.optional_lines(cover::rising)) at.weights[line] = -5;
    EXPECT_EQ(prices(at).budget(), -5);
    at.weights[at.starts[cover::rising]] = 0;
    EXPECT_GE(prices(at).budget(), 0);
}

TEST(Prices, RuleOutNoSolutionWhateverTheWeights) {
    std::mt19937 random(1);
    step_meter meter;
    for (const puzzle& p : small_puzzles(200)) {
        const std::vector<board> solutions = oracle(p);
        if (solutions.empty()) continue;
        cover at = cover_of(p, meter);
        const bool is_extreme = random() % 4 == 0;
        for (detail::logarithm& weight : at.weights) {
            weight = static_cast<std::int32_t>(random());
            if (!is_extreme) weight >>= random() % 32;
            if (is_extreme) weight = weight < 0 ? INT32_MIN : INT32_MAX;
        }
        const prices priced(at);
        for (const board& b : solutions) ASSERT_TRUE(priced.afford(set_of(b, at), at));
        priced.rule_out(at);
        for (const board& b : solutions) ASSERT_TRUE(still_allows(at, b));
    }
}

TEST(Relaxation, RulesOutMuchButNoSolution) {
    int refuted = 0;
    int narrowed = 0;
    step_meter meter;
    for (const puzzle& p : small_puzzles(400)) {
        cover at = cover_of(p, meter);
        if (at.is_decided()) continue;
        const std::size_t squares_before = at.squares.size();
        run(relax(at, detail::thoroughness::full));
        for (const board& b : oracle(p)) ASSERT_TRUE(still_allows(at, b));
        refuted += at.is_dead_end ? 1 : 0;
        narrowed += !at.is_dead_end && at.squares.size() < squares_before ? 1 : 0;
    }
    EXPECT_GT(refuted, 30);
    EXPECT_GT(narrowed, 10);
}

TEST(Identities, HoldOnEveryFreeSquare) {
    step_meter meter;
    for (const puzzle& p : {puzzle(9), blocked_band(20, 4), chequered(24, 4, 1), first_fit(30, 10)}) {
        const cover at = cover_of(p, meter);
        const detail::identities all(at);
        const detail::identity of_both = all.mixed();
        const detail::identity of_rising = all.ignoring(cover::falling).mixed();
        for (const cover::four_lines& lines : at.squares) {
            ASSERT_EQ(sum_over(lines, of_both), 0U);
            ASSERT_EQ(sum_over(lines, of_rising), 0U);
            ASSERT_NE(of_both[lines[cover::falling]], 0U);
            ASSERT_NE(of_rising[lines[cover::rising]], 0U);
            ASSERT_EQ(of_rising[lines[cover::falling]], 0U);
        }
    }
}

TEST(DiagonalSets, ComeOnceEachAndIncludeThoseOfAllSolutions) {
    std::size_t sets_of_solutions = 0;
    step_meter meter;
    for (const puzzle& p : small_puzzles(120)) {
        cover at = cover_of(p, meter);
        run(relax(at, detail::thoroughness::full));
        if (at.is_decided()) continue;
        run(sharpen(at));
        const prices priced(at);
        if (priced.budget() < 0) continue;

        std::set<diagonal_set> listed;
        for (detail::diagonal_sets sets(at, priced, 8); const auto& set : sets.list(1))
            ASSERT_TRUE(!set || listed.insert(*set).second);
        for (const board& b : oracle(p)) {
            ASSERT_TRUE(listed.contains(set_of(b, at)));
            ++sets_of_solutions;
        }
    }
    EXPECT_GT(sets_of_solutions, 100U);
}

TEST(DiagonalSearch, FindsTheSameSolutionsAsTheOracle) {
    int solvable = 0;
    step_meter meter;
    for (int index = 0; const puzzle& p : small_puzzles(300)) {
        const std::vector<board> expected = oracle(p);
        std::set<board> found;
        for (const board& b : by_diagonals_alone(p, meter, index++ % 3 == 0 ? diagonal_budgets{} : cramped))
            found.insert(b);
        ASSERT_EQ(std::vector(found.begin(), found.end()), expected);

        const std::optional<board> guessed = by_diagonals_alone(p, meter, guessing).next();
        ASSERT_TRUE(guessed ? p.accepts(*guessed) : expected.empty());
        solvable += guessed ? 1 : 0;
    }
    EXPECT_TRUE(solvable > 100 && solvable < 200) << solvable;
}

TEST(DiagonalSearch, GuessesFindASolutionSoonerWhereSetsAreMany) {
    const puzzle p = blocked_band(45, 8);
    step_meter meter;
    ASSERT_TRUE(p.accepts(by_diagonals_alone(p, meter).next().value_or(board{})));
    step_meter twice_as_long([&] { return twice_as_long.steps() > 2 * meter.steps(); });
    const generator<board> without = by_diagonals_alone(p, twice_as_long, {.entropy_for_guesses = 1000});
    EXPECT_THROW(static_cast<void>(without.next()), search_stopped);
}

// Each pattern has no solution, until the squares of one board are opened in it.
TEST(DiagonalSearch, FindsAPlantedSolutionInEveryOrientation) {
    for (std::uint64_t seed = 0;
         const puzzle& pattern : {blocked_band(20, 6), chequered(18, 1, 0), chequered(16, 8, 0)}) {
        const board planted = *random_solutions(pattern.size(), seed++).begin();
        const puzzle opened = region(pattern.size(), [&](int row, int column) {
            return pattern.is_blocked({row, column}) && planted[row] != column;
        });
        for (int side = 0; side < 8; ++side) {
            step_meter meter;
            const puzzle image = turned(opened, side);
            ASSERT_TRUE(image.accepts(by_diagonals_alone(image, meter).next().value_or(board{})));
        }
    }
}

TEST(DiagonalSearch, TakesALargeBoardWithFewOpenRows) {
    step_meter meter;
    for (const int open_rows : {12, 64}) {  // The second has too many diagonals for sets.
        const puzzle p = part_of_solution(300, open_rows, 1);
        EXPECT_TRUE(p.accepts(by_diagonals_alone(p, meter).next().value_or(board{})));
    }
    const puzzle edge = first_fit(80, 28);
    EXPECT_TRUE(edge.accepts(by_diagonals_alone(edge, meter).next().value_or(board{})));
}

TEST(DiagonalSearch, OnlyLooksForAProofWithMoreOpenRows) {
    step_meter meter;
    EXPECT_FALSE(by_diagonals_alone(blocked_band(100, 25), meter).next());

    const whole_puzzle solvable(puzzle(65), meter);
    double estimate = 0;
    const detail::search turns = by_diagonals(solvable.sub, 0, estimate);
    EXPECT_EQ(std::ranges::count_if(turns | std::views::take(2000), &detail::turn::is_pause), 2000);
    EXPECT_TRUE(std::isinf(estimate));
}

TEST(DiagonalSearch, PausesOften) {
    step_meter meter;
    const whole_puzzle whole(chequered(56, 4, 0), meter);
    double estimate = 0;
    double longest = 0;
    for (std::uint64_t before = meter.steps();
         const detail::turn& each : by_diagonals(whole.sub, 0, estimate)) {
        ASSERT_TRUE(each.is_pause());
        longest = std::max(longest, meter.steps_since(std::exchange(before, meter.steps())));
    }
    EXPECT_LT(longest, 5e6);
}

// Any difference in rounding would show here. A release may change these numbers.
TEST(DiagonalSearch, FindsTheSameBoardInTheSameStepsOnEveryToolchain) {
    step_meter meter;
    const board found = by_diagonals_alone(first_fit(50, 17), meter).next().value_or(board{});
    EXPECT_EQ((std::vector<std::uint64_t>{std::hash<board>{}(found) % 65'536, meter.steps()}),
              (std::vector<std::uint64_t>{60614, 5320469}));
}

/// Stops a search after about half a second of work, on any machine.
std::function<bool()> within_budget() {
    return [questions = 0]() mutable { return ++questions > 250; };
}

TEST(EdgePuzzles, AreDecidedInEveryOrderAndBeforeACount) {
    for (const puzzle& p : {blocked_band(31, 7), chequered(40, 5, 1), first_fit(38, 13)}) {
        EXPECT_FALSE(first_solution(p, {order::any, within_budget()}));
        EXPECT_FALSE(first_solution(p, {order::lexicographic, within_budget()}));
        EXPECT_FALSE(random_solutions(p, 1, within_budget()).next());
        EXPECT_EQ(count(p, {.threads = 1, .should_stop = within_budget()}), 0U);
    }
    const puzzle solvable = first_fit(50, 17);
    EXPECT_TRUE(solvable.accepts(first_solution(solvable, {order::any, within_budget()}).value_or(board{})));
}

// The board is from OEIS A141843.
TEST(EdgePuzzles, DictionaryOrderFindsTheFirstBoardOfSize36) {
    const board published({0,  2,  4,  1,  3,  8,  10, 12, 14, 5, 7, 21, 26, 31, 29, 32, 23, 28,
                           34, 27, 33, 30, 13, 35, 16, 11, 15, 6, 9, 19, 24, 18, 25, 17, 22, 20});
    EXPECT_EQ(first_solution(36, {order::lexicographic, within_budget()}), published);
}

}  // namespace
}  // namespace nqueens::testing
