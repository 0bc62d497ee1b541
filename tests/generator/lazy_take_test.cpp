#include <nqueens/lazy_take.hpp>

#include "support/collect.hpp"
#include "support/numbers.hpp"

#include <gtest/gtest.h>

#include <array>
#include <functional>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <vector>

namespace nqueens::testing {
namespace {

using ints = std::vector<int>;

static_assert(std::ranges::view<decltype(numbers(1) | lazy_take(1))>);
static_assert(std::ranges::input_range<const decltype(numbers(1) | lazy_take(1))>);
static_assert(std::semiregular<decltype(std::declval<ints&>() | lazy_take(1))>);

template <class Left>
constexpr bool pipes_into_lazy_take = requires(Left left) { left | lazy_take(1); };
static_assert(pipes_into_lazy_take<ints> && !pipes_into_lazy_take<int>);

TEST(LazyTake, AfterAFilterReadsNothingPastTheLastMatch) {
    for (const int k : {0, 1, 3}) {
        int computed = 0;
        EXPECT_EQ(std::ssize(collect(numbers(99, &computed) | std::views::filter(is_even) | lazy_take(k))),
                  k);
        EXPECT_EQ(computed, 2 * k);
    }
}

TEST(LazyTake, LeavesAGeneratorOnTheLastElementTaken) {
    const auto source = numbers(4);
    EXPECT_EQ(collect(source | lazy_take(2)), (ints{1, 2}));
    EXPECT_EQ(collect(source), (ints{2, 3, 4}));
}

TEST(LazyTake, StopsAtTheEndOfAShortRange) {
    EXPECT_EQ(collect(numbers(2) | lazy_take(SIZE_MAX)), (ints{1, 2}));
}

TEST(LazyTake, RefersToANamedContainerAndOwnsATemporary) {
    std::array named{1, 2, 3};
    for (int& number : named | lazy_take(2)) number = 0;
    EXPECT_EQ(named, (std::array{0, 0, 3}));
    const auto owner = ints{4, 5, 6} | lazy_take(2);
    EXPECT_EQ(collect(owner), (ints{4, 5}));
}

TEST(LazyTake, HoldsItsOwnCopyOfANamedGenerator) {
    const auto first_two = [] {
        const auto local = numbers(5);
        return local | lazy_take(2);
    }();
    EXPECT_EQ(collect(first_two), (ints{1, 2}));
}

TEST(LazyTake, LeavesTheRestOfAStreamUnread) {
    std::istringstream text("1 2 3");
    EXPECT_EQ(collect(std::ranges::istream_view<int>(text) | lazy_take(2)), (ints{1, 2}));
    EXPECT_EQ(collect(std::ranges::istream_view<int>(text)), ints{3});
}

TEST(LazyTake, RefusesANegativeCount) { EXPECT_THROW(lazy_take(-1), std::invalid_argument); }

TEST(LazyTake, ComposesBeforehandOnEitherSide) {
    const auto negated = std::views::transform(std::negate());
    const auto two_even = std::views::filter(is_even) | lazy_take(2) | negated;
    int computed = 0;
    EXPECT_EQ(collect(numbers(99, &computed) | two_even), (ints{-2, -4}));
    EXPECT_EQ(computed, 4);
    const ints stored{6, 7, 8, 10};
    EXPECT_EQ(collect(two_even(stored)), (ints{-6, -8}));
    EXPECT_EQ(collect(numbers(9) | (negated | (lazy_take(3) | lazy_take(2)))), (ints{-1, -2}));
    EXPECT_EQ(collect(numbers(9) | (two_even | two_even)), (ints{2, 4}));
}

TEST(LazyTake, CopiesOfTheViewShareATemporaryContainer) {
    const auto token = std::make_shared<int>();
    auto owner = std::vector(3, token) | lazy_take(2);
    const auto copy = owner;
    EXPECT_EQ(token.use_count(), 4);
    owner = {};
    EXPECT_EQ(std::ranges::distance(owner), 0);
    EXPECT_EQ(collect(copy), std::vector(2, token));
}

#if __cpp_lib_ranges >= 202110L  // Before that, a standard view could own nothing.
TEST(LazyTake, CopiesOfTheViewShareAContainerThatAStandardViewOwns) {
    const auto owner = ints{1, 2, 3} | std::views::drop(1) | lazy_take(1);
    const auto copy = owner;  // NOLINT(performance-*)
    EXPECT_EQ(&*copy.begin(), &*owner.begin());
    EXPECT_EQ(collect(copy), ints{2});
}
#endif

TEST(LazyTake, ReadingAtTheEndThrows) {
    const std::vector<int> two{1, 2};
    for (const int count : {0, 1, 3}) {
        auto taken = two | lazy_take(count);
        auto it = std::ranges::next(taken.begin(), taken.end());
        EXPECT_THROW(static_cast<void>(*it), std::out_of_range);
        EXPECT_THROW(static_cast<void>(std::ranges::iter_move(it)), std::out_of_range);
    }
}

}  // namespace
}  // namespace nqueens::testing
