#include <nqueens/solutions.hpp>
#include <nqueens/symmetry.hpp>

#include "support/collect.hpp"
#include "support/puzzles.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

namespace nqueens::testing {
namespace {

using paged_listing = std::function<generator<board>(const search_options&)>;

paged_listing solutions_of(const puzzle& p) {
    return [p](const search_options& options) { return solutions(p, options); };
}

paged_listing classes_of(int n) {
    return [n](const search_options& options) { return fundamental_solutions(n, options); };
}

/// Reads pages, each from a new search, until one is empty or there are enough boards.
std::vector<board> in_pages(const paged_listing& list, int page_size, shard own = {},
                            std::size_t enough = 5000) {
    std::vector<board> shown;
    search_options options{.order = order::resumable, .shard = own};
    while (shown.size() < enough) {
        const std::vector<board> page = collect(list(options) | std::views::take(page_size));
        if (page.empty()) break;
        shown.insert(shown.end(), page.begin(), page.end());
        options.after = page.back();
    }
    return shown;
}

/// The sorted boards, from `start` round to the one before it.
std::vector<board> wrapped(std::vector<board> all, const board& start) {
    std::ranges::rotate(all, std::ranges::lower_bound(all, start));
    return all;
}

bool rises(const std::vector<board>& boards) {
    return std::ranges::adjacent_find(boards, std::greater_equal{}) == boards.end();
}

/// Another solution, by a swap of two rows. One of them is the first from this row on that allows a swap.
board with_a_swap(const board& solution, std::size_t first_row) {
    std::vector<int> columns(solution.begin(), solution.end());
    for (std::size_t row = first_row; row < columns.size(); ++row) {
        for (std::size_t other = 0; other < columns.size(); ++other) {
            std::swap(columns[row], columns[other]);
            if (other != row && is_solution(board(columns))) return board(columns);
            std::swap(columns[row], columns[other]);
        }
    }
    return solution;
}

/// Only the squares of a few solutions are not blocked. They differ here and there, from top to bottom.
puzzle nearly_forced(int n, std::uint32_t seed) {
    std::vector<board> kept{*random_solutions(n, seed).begin()};
    for (int row = 0; row < n; row += n / 6) kept.push_back(with_a_swap(kept.front(), row));
    return region(n, [&](int row, int column) {
        return std::ranges::none_of(kept, [&](const board& b) { return b[row] == column; });
    });
}

/// Few enough solutions to list, at each size where another search takes over.
std::vector<puzzle> listable_puzzles() {
    puzzle with_givens = nearly_forced(200, 4);
    const board one = first_solution(with_givens).value_or(board{});
    for (const int row : {1, 50, 199}) with_givens.place({row, one[row]});
    return {part_of_solution(17, 12, 1), randomly_blocked(18, 0.55, 1),
            part_of_solution(40, 15, 1), part_of_solution(300, 24, 1),
            nearly_forced(50, 1),        nearly_forced(100, 2),
            nearly_forced(150, 3),       with_givens};
}

TEST(ResumableOrder, IsDictionaryOrderWhereThatIsTheDefault) {
    for (const puzzle& p : {puzzle(0), puzzle(3), puzzle(8), part_of_solution(16, 10, 1)})
        EXPECT_EQ(in_pages(solutions_of(p), 7), oracle(p));
    EXPECT_EQ(first_solution(26, {.order = order::resumable}), first_solution(26));
    EXPECT_EQ(in_pages(classes_of(9), 7), collect(fundamental_solutions(9)));
}

TEST(ResumableOrder, HasPagesThatAddUpToEverySolutionAcrossTheWrap) {
    int wraps = 0;
    for (const puzzle& p : listable_puzzles()) {
        const std::vector<board> all = sorted(solutions(p));
        ASSERT_GT(all.size(), 3U) << "n = " << p.size();
        const std::vector<board> whole = collect(solutions(p, {.order = order::resumable}));
        ASSERT_EQ(whole, wrapped(all, whole.at(0))) << "n = " << p.size();
        ASSERT_EQ(in_pages(solutions_of(p), all.size() < 70 ? 1 : 37), whole) << "n = " << p.size();
        wraps += whole == all ? 0 : 1;
    }
    EXPECT_GE(wraps, 6);
}

TEST(ResumableOrder, ContinuesAfterABoardThatIsNoSolution) {
    std::mt19937 random(1);
    for (const puzzle& p : listable_puzzles()) {
        const std::vector<board> whole = collect(solutions(p, {.order = order::resumable}));
        const auto place_of = [&](const board& b) { return std::pair{b < whole.front(), b}; };
        for (int round = 0; round < 12; ++round) {
            const board& near = whole[random() % whole.size()];
            std::vector<int> columns(near.begin(), near.end());
            const std::size_t row = round < 4 ? round % 2 * (columns.size() - 1) : random() % columns.size();
            columns[row] = static_cast<int>(random() % columns.size());
            const board last(columns);
            const std::vector<board> rest(std::ranges::upper_bound(whole, place_of(last), {}, place_of),
                                          whole.end());
            ASSERT_EQ(collect(solutions(p, {.order = order::resumable, .after = last})), rest)
                << "n = " << p.size() << ", row " << row;
        }
    }
}

TEST(ResumableOrder, HasShardsThatAddUpToEverySolution) {
    for (const puzzle& p : listable_puzzles()) {
        std::vector<board> joined;
        for (std::uint32_t index = 0; index < 3; ++index) {
            const std::vector<board> own = in_pages(solutions_of(p), 41, {index, 3});
            if (!own.empty()) {
                EXPECT_EQ(own, wrapped(sorted(own), own.front()));
            }
            joined.insert(joined.end(), own.begin(), own.end());
        }
        EXPECT_EQ(sorted(joined), sorted(solutions(p))) << "n = " << p.size();
    }
}

TEST(ResumableOrder, IsEmptyWithoutASolution) {
    for (const puzzle& p : {confined(30, 12, 11), confined(200, 3, 3), puzzle{40, {{0, 0}, {1, 1}}}}) {
        EXPECT_EQ(first_solution(p, {.order = order::resumable}), std::nullopt);
        const board last(std::vector<int>(p.size()));
        EXPECT_EQ(first_solution(p, {.order = order::resumable, .after = last}), std::nullopt);
    }
}

TEST(ResumableOrder, PagesThroughLargeBoards) {
    for (const puzzle& p : {puzzle(33), puzzle(40), puzzle(100), puzzle(1000), puzzle(20'000),
                            puzzle{500, {{499, 3}}}, randomly_blocked(200, 0.5, 1)}) {
        const std::vector<board> shown = in_pages(solutions_of(p), 25, {}, 100);
        EXPECT_EQ(shown, collect(solutions(p, {.order = order::resumable}) | std::views::take(100)));
        ASSERT_EQ(shown.size(), 100U);
        EXPECT_TRUE(rises(shown));
        for (const board& b : shown) ASSERT_TRUE(p.accepts(b));
    }
}

// The first board that a search finds for these has no other near it in dictionary order.
TEST(ResumableOrder, StartsWhereSolutionsAreClose) {
    const auto blocked_centre = [](int n) {
        const auto is_central = [n](int line) { return line > n / 3 && line < 2 * n / 3; };
        return region(n, [&](int row, int column) { return is_central(row) && is_central(column); });
    };
    const puzzle band = region(110, [](int row, int column) { return std::abs(row - column) < 11; });
    const puzzle corner = region(200, [](int row, int column) { return row > 160 && column > 100; });
    for (const puzzle& p : {blocked_centre(80), blocked_centre(300), band, corner}) {
        int questions = 0;
        const search_options options{.order = order::resumable,
                                     .should_stop = [&] { return ++questions > 300; }};
        EXPECT_EQ(collect(solutions(p, options) | std::views::take(100)).size(), 100U);
    }
}

TEST(ResumableOrder, SkipsNoBoardOfALargeEmptyOne) {
    for (const int n : {40, 1000}) {
        const std::vector<board> shown = in_pages(solutions_of(puzzle(n)), 50, {}, 200);
        puzzle common(n);
        for (int row = 0; shown.front()[row] == shown.back()[row]; ++row)
            common.place({row, shown.front()[row]});
        std::vector<board> between = sorted(solutions(common, {.order = order::any}));
        std::erase_if(between, [&](const board& b) { return b < shown.front() || b > shown.back(); });
        EXPECT_EQ(shown, between);
    }
}

TEST(ResumableOrder, PagesThroughEachShardOfALargeBoard) {
    for (const int n : {40, 100}) {
        for (const paged_listing& list : {solutions_of(puzzle(n)), classes_of(n)}) {
            std::vector<board> joined;
            for (std::uint32_t index = 0; index < 3; ++index)
                std::ranges::copy(in_pages(list, 10, {index, 3}, 20), std::back_inserter(joined));
            EXPECT_EQ(joined.size(), 60U);
            EXPECT_TRUE(rises(sorted(joined)));
        }
    }
    for (const paged_listing& list : {solutions_of(puzzle(1000)), classes_of(1000)}) {
        EXPECT_EQ(in_pages(list, 5, {0, 2}, 10), in_pages(list, 5, {}, 10));
        EXPECT_TRUE(in_pages(list, 5, {1, 2}).empty());
    }
}

TEST(ResumableOrder, PagesThroughFundamentalSolutions) {
    for (const int n : {33, 64, 129, 1000}) {
        const std::vector<board> shown = in_pages(classes_of(n), 20, {}, 60);
        EXPECT_EQ(shown,
                  collect(fundamental_solutions(n, {.order = order::resumable}) | std::views::take(60)));
        EXPECT_TRUE(rises(shown));
        for (const board& b : shown) ASSERT_TRUE(is_solution(b) && canonical(b) == b);
    }
}

// After the last board comes the first in dictionary order, which is out of reach at these sizes.
TEST(ResumableOrder, CanBeStoppedWhereItStalls) {
    for (const int n : {62, 1000}) {
        int questions = 0;
        const search_options options{.order = order::resumable,
                                     .should_stop = [&] { return ++questions > 5; },
                                     .after = board(std::vector<int>(n, n - 1))};
        EXPECT_THROW(static_cast<void>(first_solution(n, options)), search_stopped);
    }
}

TEST(After, IsRefusedWhereTheDefaultIsAnyOrder) {
    for (const paged_listing& list :
         {solutions_of(puzzle(33)), classes_of(33), solutions_of(puzzle{33, {{0, 0}}})}) {
        try {
            static_cast<void>(list({.after = board(std::vector<int>(33))}));
            ADD_FAILURE() << "it was accepted";
        } catch (const std::invalid_argument& error) {
            EXPECT_NE(std::string(error.what()).find("resumable order from the first page"),
                      std::string::npos);
        }
    }
}

}  // namespace
}  // namespace nqueens::testing
