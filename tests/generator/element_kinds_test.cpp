#include <nqueens/generator.hpp>
#include <nqueens/lazy_take.hpp>

#include "support/collect.hpp"
#include "support/numbers.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <any>
#include <iterator>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace nqueens::testing {
namespace {

using ints = std::vector<int>;
using box = std::unique_ptr<int>;

template <yieldable T, class Reference>
constexpr bool is_view_of = std::ranges::view<generator<T>> && std::ranges::input_range<generator<T>> &&
                            std::same_as<std::ranges::range_reference_t<generator<T>>, Reference> &&
                            std::same_as<std::ranges::range_value_t<generator<T>>, box>;
static_assert(is_view_of<box, const box&> && is_view_of<const box, const box&>);
static_assert(is_view_of<const box&, const box&> && is_view_of<box&, box&> && is_view_of<box&&, box&&>);

template <yieldable T, class Yielded>
constexpr bool can_yield =
    requires(typename generator<T>::promise_type promise) { promise.yield_value(std::declval<Yielded>()); };
static_assert(can_yield<int&, int&> && !can_yield<int&, int> && !can_yield<int&, const int&>);
static_assert(can_yield<box&&, box> && !can_yield<box&&, box&>);
static_assert(can_yield<int&, elements_of<ints&>> && !can_yield<int&, elements_of<generator<int>>>);

static_assert(std::convertible_to<generator<int&>, generator<int>>);
static_assert(std::convertible_to<generator<int&&>, generator<const int&>>);
static_assert(!std::convertible_to<generator<int>, generator<int&>>);
static_assert(!std::convertible_to<generator<int&>, generator<int&&>>);
static_assert(!std::convertible_to<generator<int>, generator<long>>);

template <yieldable T>
constexpr bool has_next = requires(generator<T> source) { source.next(); };
static_assert(has_next<box&&> && !has_next<box> && !has_next<box&>);

generator<int&> each_of(ints& numbers) { co_yield elements_of(numbers); }

generator<box&&> boxes(int last) {
    if (last > 1) co_yield elements_of(boxes(last - 1));
    co_yield std::make_unique<int>(last);
}

TEST(ElementKinds, AReferenceCanBeWrittenThroughAtAnyDepth) {
    ints written{1, 2, 3};
    const auto nested = [](ints& all) -> generator<int&> { co_yield elements_of(each_of(all)); };
    for (int& number : nested(written) | lazy_take(2)) number = -number;
    EXPECT_EQ(written, (ints{-1, -2, 3}));
}

TEST(ElementKinds, AnRvalueCanBeMovedOut) {
    const auto source = boxes(3);
    EXPECT_EQ(*source.next().value_or(nullptr), 1);
    std::vector<box> rest;
    std::ranges::copy(source | std::views::take(9), std::back_inserter(rest));
    ASSERT_EQ(rest.size(), 2U);
    EXPECT_EQ(*rest.back(), 3);
}

TEST(ElementKinds, AYieldedLvalueIsCopiedBeforeItIsMovedOut) {
    const auto four_times = []() -> generator<std::string&&> {
        std::vector<std::string> words(1, std::string(50, 'a'));
        co_yield words[0];
        co_yield elements_of(words);
        co_yield elements_of([](std::string& word) -> generator<std::string&> { co_yield word; }(words[0]));
        co_yield std::move(words[0]);
    };
    std::vector<std::string> moved;
    std::ranges::move(four_times(), std::back_inserter(moved));
    EXPECT_EQ(moved, std::vector(4, std::string(50, 'a')));
}

struct copied_on_request {
    explicit copied_on_request(int number) : value(number) {}
    explicit copied_on_request(const copied_on_request&) = default;
    int value;
};

TEST(ElementKinds, AnExplicitCopyConstructorServes) {
    const auto twice = []() -> generator<copied_on_request&&> {
        const copied_on_request original(7);
        co_yield original;
        co_yield elements_of(std::span(&original, 1));
    };
    int sum = 0;
    for (copied_on_request&& copy : twice()) sum += std::exchange(copy.value, 0);
    EXPECT_EQ(sum, 14);
}

TEST(ElementKinds, NextCopiesWhatItMayNotMove) {
    std::string word(50, 'a');
    const auto source = [](std::string& lent) -> generator<std::string&> { co_yield lent; }(word);
    EXPECT_EQ(source.next(), std::string(50, 'a'));
    EXPECT_EQ(word, std::string(50, 'a'));
}

generator<int> read_only(int depth, const int& element);

generator<const int&> spelled_out(int depth, const int& element) {
    co_yield elements_of(read_only(depth - 1, element));
}

generator<int> read_only(int depth, const int& element) {
    if (depth == 0) co_yield element;
    if (depth > 0) co_yield elements_of(spelled_out(depth, element));
}

TEST(ElementKinds, BothSpellingsNestInEachOtherWithoutStackOrCopy) {
    const int element = 7;
    const auto source = read_only(50'000, element);
    EXPECT_EQ(&*source.begin(), &element);
}

TEST(ElementKinds, AReadOnlyConversionSharesThePosition) {
    ints all{1, 2, 3};
    const generator<int&> writable = each_of(all);
    const generator<int> converted = writable;
    EXPECT_EQ(converted.next(), 1);
    EXPECT_EQ(collect(writable), (ints{2, 3}));
}

template <yieldable T>
generator<T> yielding_a_generator() {
    const generator<int> named = numbers(2);
    co_yield named;
    co_yield numbers(3);
}

TEST(ElementKinds, AGeneratorCanBeAnElement) {
    EXPECT_EQ(collect(yielding_a_generator<generator<int>>() | std::views::join), (ints{1, 2, 1, 2, 3}));
    EXPECT_EQ(collect(yielding_a_generator<generator<int>&&>() | std::views::join), (ints{1, 2, 1, 2, 3}));

    const auto anything = collect(yielding_a_generator<std::any>());
    ASSERT_EQ(anything.size(), 2U);
    EXPECT_EQ(collect(std::any_cast<generator<int>>(anything.back())), (ints{1, 2, 3}));
}

TEST(ElementKinds, AGeneratorOfAnotherTypeIsConverted) {
    const auto widened = []() -> generator<double> { co_yield elements_of(numbers(2)); };
    EXPECT_EQ(collect(widened()), (std::vector{1.0, 2.0}));
}

}  // namespace
}  // namespace nqueens::testing
