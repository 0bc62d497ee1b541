#include <nqueens/generator.hpp>

#include "support/collect.hpp"
#include "support/numbers.hpp"

#include <gtest/gtest.h>

#include <coroutine>
#include <exception>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace nqueens::testing {
namespace {

using ints = std::vector<int>;

static_assert(std::ranges::view<generator<int>>);
static_assert(std::ranges::input_range<const generator<int>>);
static_assert(std::ranges::borrowed_range<generator<int>>);
static_assert(std::semiregular<generator<std::unique_ptr<int>>>);
static_assert(!std::ranges::forward_range<generator<int>>);
static_assert(!std::ranges::sized_range<generator<int>>);
static_assert(std::same_as<std::ranges::range_reference_t<generator<int>>, const int&>);
static_assert(std::same_as<decltype(std::declval<generator<int>::iterator&>()++), void>);
static_assert(std::input_iterator<decltype(numbers(1).begin())>);
static_assert(!yieldable<void> && !yieldable<void()> && !yieldable<void (&)()>);

template <yieldable T>
constexpr bool allows_co_await =
    requires(generator<T>::promise_type promise) { promise.await_transform(std::suspend_always{}); };
static_assert(!allows_co_await<int>);

/// While it is suspended, a local holds one more count of the token.
generator<int> holding(const std::weak_ptr<int> token) {  // NOLINT(performance-*): the frame needs its own.
    const std::shared_ptr<int> local = token.lock();
    co_yield 1;
    co_yield 2;
}

generator<int> one_then_throw() {
    co_yield 1;
    throw std::runtime_error("from the body");
}

TEST(Generator, RunsOnlyWhenAnElementIsReadOrComparedWithTheEnd) {
    int computed = 0;
    const auto source = numbers(9, &computed);
    auto it = source.begin();
    EXPECT_EQ(computed, 0);
    EXPECT_EQ(*it, 1);
    ++it;
    EXPECT_EQ(computed, 1);
    EXPECT_FALSE(it == source.end());
    EXPECT_EQ(*it, 2);
    EXPECT_EQ(computed, 2);
}

TEST(Generator, CountsIncrementsMadeWithoutARead) {
    auto it = numbers(4).begin();
    ++it;
    it++;
    EXPECT_EQ(*it, 3);
    for (int step = 0; step < 5; ++step) ++it;
    EXPECT_TRUE(it == std::default_sentinel);
}

TEST(Generator, TakeComputesNothingPastTheLastElementTaken) {
    for (const int k : {0, 1, 3}) {
        int computed = 0;
        EXPECT_EQ(std::ssize(collect(numbers(9, &computed) | std::views::take(k))), k);
        EXPECT_EQ(computed, k);
        EXPECT_EQ(
            std::ssize(collect(numbers(9, &computed) | std::views::transform(is_even) | std::views::take(k))),
            k);
        EXPECT_EQ(computed, k);
    }
}

TEST(Generator, ASecondTakeGoesOnWhereTheFirstEnded) {
    const auto source = numbers(9);
    EXPECT_EQ(collect(source | std::views::take(3)), (ints{1, 2, 3}));
    EXPECT_EQ(collect(source | std::views::take(3)), (ints{4, 5, 6}));
}

TEST(Generator, BreakLosesNoElement) {
    const auto source = numbers(3);
    for (const int number : source) {
        if (number == 2) break;
    }
    EXPECT_EQ(collect(source), (ints{2, 3}));
}

TEST(Generator, CopiesShareOnePosition) {
    const auto source = numbers(3);
    auto copy = source;
    ++copy.begin();
    copy = {};
    EXPECT_EQ(collect(source), (ints{2, 3}));
}

TEST(Generator, IsEmptyWhenFinishedDefaultMadeOrMovedFrom) {
    auto source = numbers(2);
    const auto target = std::move(source);
    EXPECT_EQ(collect(source), ints{});  // NOLINT(*-use-after-move,*.Move)
    EXPECT_EQ(collect(target), (ints{1, 2}));
    EXPECT_EQ(collect(target), ints{});
    EXPECT_EQ(collect(generator<int>{}), ints{});
    EXPECT_TRUE(++generator<int>::iterator{} == std::default_sentinel);
}

TEST(Generator, AnIteratorKeepsTheCoroutineAliveAndTheLastOwnerDestroysItsLocals) {
    const auto token = std::make_shared<int>();
    auto it = holding(token).begin();
    EXPECT_EQ(*it, 1);
    EXPECT_EQ(token.use_count(), 2);
    it = {};
    EXPECT_EQ(token.use_count(), 1);
}

TEST(Generator, AssignmentReleasesAStartedCoroutine) {
    const auto token = std::make_shared<int>();
    auto source = holding(token);
    EXPECT_EQ(*source.begin(), 1);
    source = numbers(2);
    EXPECT_EQ(token.use_count(), 1);
    EXPECT_EQ(collect(source), (ints{1, 2}));
}

TEST(Generator, SurvivesSelfAssignment) {
    auto source = numbers(2);
    auto& same = source;
    source = same;
    source = std::move(same);
    EXPECT_EQ(collect(source), (ints{1, 2}));
}

TEST(Generator, AFailedGeneratorNeverLooksFinished) {
    const auto source = one_then_throw();
    auto it = source.begin();
    EXPECT_EQ(*it, 1);
    ++it;
    ++it;
    EXPECT_THROW(static_cast<void>(*it), std::runtime_error);
    EXPECT_THROW(static_cast<void>(++it == source.end()), std::runtime_error);
    EXPECT_THROW(collect(source), std::runtime_error);
}

TEST(Generator, ReadingAtTheEndThrows) {
    const auto source = numbers(1);
    EXPECT_THROW(static_cast<void>(*++source.begin()), std::out_of_range);
    EXPECT_THROW(static_cast<void>(*numbers(0).begin()), std::out_of_range);
    EXPECT_THROW(static_cast<void>(generator<std::string>().begin()->size()), std::out_of_range);
    EXPECT_EQ(source.next(), std::nullopt);
}

TEST(Generator, YieldsTypesThatCannotBeCopiedOrDefaultMade) {
    struct pinned {
        explicit pinned(int number) : value(std::make_unique<int>(number)) {}
        pinned(pinned&&) = delete;
        std::unique_ptr<int> value;
    };
    const auto source = []() -> generator<pinned> { co_yield pinned(7); }();
    EXPECT_EQ(*source.begin()->value, 7);
}

TEST(Generator, APredicateThatTakesItsArgumentByValueCannotEmptyTheElement) {
    const auto words = []() -> generator<std::string> { co_yield std::string(50, 'a'); };
    const auto is_long = [](std::string word) { return word.size() > 9; };  // NOLINT(performance-*)
    EXPECT_EQ(collect(words() | std::views::filter(is_long)), std::vector{std::string(50, 'a')});
}

#if !defined(__GLIBCXX__) || \
    __clang_major__ != 16  // That pair cannot compile std::views::join of temporaries.
TEST(Generator, ChainsThroughStandardViews) {
    const auto below_nine = [](int number) { return number < 9; };
    const auto count_to = [](int last) { return numbers(last); };
    EXPECT_EQ(collect(numbers(20) | std::views::drop(1) | std::views::take_while(below_nine) |
                      std::views::filter(is_even) | std::views::transform(count_to) | std::views::join |
                      std::views::take(7)),
              (ints{1, 2, 1, 2, 3, 4, 1}));
}
#endif

TEST(Generator, NextReadsAndConsumesOneElement) {
    int computed = 0;
    const auto source = numbers(3, &computed);
    EXPECT_EQ(source.next(), 1);
    EXPECT_EQ(computed, 1);
    EXPECT_EQ(*source.begin(), 2);
    EXPECT_EQ(source.next(), 2);
    EXPECT_EQ(collect(source), ints{3});
    EXPECT_EQ(source.next(), std::nullopt);
    EXPECT_EQ(generator<int>{}.next(), std::nullopt);
}

TEST(Generator, NextGivesACopyThatOutlivesTheGenerator) {
    const auto words = []() -> generator<std::string> { co_yield std::string(50, 'a'); };
    const auto& word = words().next();
    EXPECT_EQ(word, std::string(50, 'a'));
}

TEST(Generator, NextThrowsTheSameExceptionAgainThroughAnyCopy) {
    const auto source = one_then_throw();
    EXPECT_EQ(source.next(), 1);
    const auto failure_of = [](const generator<int>& failing) {
        try {
            failing.next();
        } catch (const std::runtime_error&) {
            return std::current_exception();
        }
        return std::exception_ptr();
    };
    const std::exception_ptr first = failure_of(source);
    EXPECT_NE(first, nullptr);
    EXPECT_EQ(failure_of(generator<int>(source)), first);
}

TEST(Generator, IteratorsOfTemporaryAndNamedGeneratorsAssignToEachOther) {
    const auto named = numbers(3);
    auto first = numbers(1).begin();
    auto second = ++named.begin();
    first = second;
    second = numbers(1).begin();
    EXPECT_EQ(*first, 2);
    EXPECT_EQ(*second, 1);
}

struct tree_node {
    [[nodiscard]] generator<tree_node> children() const { co_yield tree_node{depth + 1, {}}; }
    int depth = 0;
    generator<tree_node> siblings;
};

TEST(Generator, YieldsATypeThatIsStillBeingDefined) {
    EXPECT_EQ((tree_node{1, {}}.children().begin()->depth), 2);
}

}  // namespace
}  // namespace nqueens::testing
