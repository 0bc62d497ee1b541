// The recipes of the manual that are not whole examples.

#include <nqueens/nqueens.hpp>

#include "support/collect.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <memory>
#include <memory_resource>
#include <optional>
#include <random>
#include <ranges>
#include <set>
#include <utility>
#include <vector>
#include <version>

#ifdef __cpp_lib_generator
#include <generator>
#endif

namespace {

bool starts_in_corner(const nqueens::board& b) { return b[0] == 0; }

TEST(Recipes, KeepBoardsByCopyingThem) {
    std::vector<nqueens::board> kept;
    for (const nqueens::board& b : nqueens::solutions(8) | std::views::take(5)) kept.push_back(b);
    ASSERT_EQ(kept.size(), 5U);
    EXPECT_LT(kept.front(), kept.back());
}

TEST(Recipes, CountOneShardWithProgress) {
    double done = 0;
    const nqueens::count_options options{
        .threads = 2,
        .shard = {.index = 3, .total = 16},
        .on_progress = [&](double fraction) { done = fraction; },
    };
    const std::uint64_t part = nqueens::count(14, options);
    EXPECT_NEAR(static_cast<double>(part) * 16 / 365'596, 1, 0.3);
    EXPECT_EQ(done, 1);
}

nqueens::generator<nqueens::board> boards_of_sizes(int first, int last) {
    for (int n = first; n <= last; ++n) {
        nqueens::search_options options{.order = nqueens::order::any};  // Named first, for g++ 12.
        co_yield nqueens::elements_of(nqueens::solutions(n, std::move(options)));
    }
}

TEST(Recipes, NestSolutionsInACoroutine) { EXPECT_EQ(std::ranges::distance(boards_of_sizes(4, 6)), 16); }

TEST(Recipes, TakeOneBoard) {
    const std::optional<nqueens::board> first = nqueens::solutions(8).next();
    EXPECT_EQ(first, (nqueens::board{0, 4, 7, 5, 2, 6, 1, 3}));
}

TEST(Recipes, CollectIntoAContainer) {
    std::vector<nqueens::board> all;
    std::ranges::copy(nqueens::solutions(8), std::back_inserter(all));
    EXPECT_EQ(std::set(all.begin(), all.end()).size(), 92U);
}

TEST(Recipes, FindOneBoard) {
    const nqueens::board found = *std::ranges::find_if(nqueens::solutions(8), starts_in_corner);
    EXPECT_EQ(found, (nqueens::board{0, 4, 7, 5, 2, 6, 1, 3}));
}

nqueens::generator<std::shared_ptr<int>> one_new_object() { co_yield std::make_shared<int>(); }

TEST(Recipes, AnElementFoundInATemporaryIsGoneAfterTheStatement) {
    const auto any = [](const std::shared_ptr<int>& /*element*/) { return true; };
    const std::weak_ptr<int> watched = *std::ranges::find_if(one_new_object(), any);
    EXPECT_TRUE(watched.expired());
}

TEST(Recipes, ConstructAContainerFromTwoIterators) {
    using generator = nqueens::generator<nqueens::board>;
    static_assert(
        !std::constructible_from<std::set<nqueens::board>, generator::iterator, std::default_sentinel_t>);

    auto boards = nqueens::solutions(8) | std::views::common;
    const std::set<nqueens::board> all(boards.begin(), boards.end());
    EXPECT_EQ(all.size(), 92U);
}

#ifdef __cpp_lib_ranges_to_container
TEST(Recipes, CollectWithTheStandardRangesTo) {
    const auto all = nqueens::solutions(8) | std::views::common | std::ranges::to<std::set>();
    EXPECT_EQ(all.size(), 92U);
    EXPECT_EQ((nqueens::solutions(8) | std::ranges::to<std::vector>()).size(), 92U);
}
#endif

#ifdef __cpp_lib_generator
std::generator<const nqueens::board&> boards_of_size(int n) {
    co_yield std::ranges::elements_of(nqueens::solutions(n));
}

TEST(Recipes, NestInAStandardGenerator) { EXPECT_EQ(std::ranges::distance(boards_of_size(6)), 4); }
#endif

// NOLINTBEGIN(performance-unnecessary-copy-initialization): the copy is the point.
TEST(Recipes, AdvancingASharedGeneratorMovesAnAdaptor) {
    const nqueens::generator<nqueens::board> boards = nqueens::solutions(8);
    auto matches = boards | std::views::filter(starts_in_corner);
    const auto it = matches.begin();
    const nqueens::board first = *it;  // Copy the board, because advancing invalidates a reference to it.
    auto other = boards.begin();
    std::ranges::advance(other, 10);

    EXPECT_TRUE(starts_in_corner(first));
    EXPECT_EQ(*it, nqueens::testing::collect(nqueens::solutions(8)).at(10));
    EXPECT_FALSE(starts_in_corner(*it));
}
// NOLINTEND(performance-unnecessary-copy-initialization)

nqueens::generator<std::shared_ptr<int>> parent_of(nqueens::generator<std::shared_ptr<int>> child) {
    co_yield nqueens::elements_of(std::move(child));
}

TEST(Recipes, AdvancingASharedChildDestroysItsParentsElement) {
    const auto child = one_new_object();
    const auto parent = parent_of(child);
    const std::weak_ptr<int> watched = *parent.begin();
    EXPECT_FALSE(watched.expired());
    EXPECT_EQ(std::ranges::distance(child), 1);
    EXPECT_TRUE(watched.expired());
}

TEST(Recipes, PageAFilteredSearch) {
    std::vector<nqueens::board> shown;
    const auto show = [&](const nqueens::board& b) { shown.push_back(b); };

    const nqueens::generator<nqueens::board> matches =
        nqueens::solutions(8) | std::views::filter(starts_in_corner) | nqueens::as_generator;
    for (const nqueens::board& b : matches | std::views::take(2)) show(b);  // Matches 1 and 2.
    for (const nqueens::board& b : matches | std::views::take(2)) show(b);  // Matches 3 and 4.

    EXPECT_EQ(shown, nqueens::testing::collect(nqueens::solutions(nqueens::puzzle(8, {{0, 0}}))));
}

TEST(Recipes, ComposeBeforehand) {
    const auto first_two = std::views::filter(starts_in_corner) | nqueens::lazy_take(2) |
                           std::views::transform(nqueens::to_string);
    EXPECT_EQ(std::ranges::distance(nqueens::solutions(8) | first_two), 2);
}

using board_pair = std::pair<const nqueens::board&, const nqueens::board&>;

nqueens::generator<board_pair> neighbours(nqueens::generator<nqueens::board> boards) {
    std::optional<nqueens::board> previous;
    for (const nqueens::board& b : boards) {
        if (previous) co_yield board_pair(*previous, b);
        previous = b;
    }
}

TEST(Recipes, PairEachBoardWithTheNext) {
    const auto all = nqueens::testing::collect(nqueens::solutions(6));
    std::size_t index = 0;
    for (const auto& [before, after] : neighbours(nqueens::solutions(6))) {
        EXPECT_EQ(before, all.at(index));
        EXPECT_EQ(after, all.at(++index));
    }
    EXPECT_EQ(index, 3U);
}

TEST(Recipes, SampleWithoutBias) {
    std::mt19937 random(1);
    std::map<nqueens::board, int> times_drawn;
    for (int round = 0; round < 1000; ++round) {
        std::vector<nqueens::board> drawn(3);
        drawn.erase(std::ranges::sample(nqueens::solutions(5), drawn.begin(), 3, random), drawn.end());
        for (const nqueens::board& b : drawn) ++times_drawn[b];
    }
    EXPECT_EQ(times_drawn.size(), 10U);
    for (const auto& [b, times] : times_drawn) EXPECT_NEAR(times, 300, 60);  // Four standard deviations.
}

nqueens::generator<int> squares(std::allocator_arg_t /*tag*/, std::pmr::polymorphic_allocator<> /*from*/,
                                int last) {
    for (int number = 1; number <= last; ++number) co_yield (number * number);
}

TEST(Recipes, TakeAFrameFromABuffer) {
    std::array<std::byte, 1024> buffer{};
    std::pmr::monotonic_buffer_resource arena(buffer.data(), buffer.size(), std::pmr::null_memory_resource());
    const nqueens::generator<int> source = squares(std::allocator_arg, &arena, 3);
    EXPECT_EQ(nqueens::testing::collect(source), (std::vector{1, 4, 9}));
    EXPECT_THROW(static_cast<void>(squares(std::allocator_arg, std::pmr::null_memory_resource(), 3)),
                 std::bad_alloc);
}

}  // namespace
