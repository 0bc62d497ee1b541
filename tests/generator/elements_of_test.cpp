#include <nqueens/elements_of.hpp>
#include <nqueens/generator.hpp>

#include "support/collect.hpp"
#include "support/numbers.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <list>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>
#include <version>

namespace nqueens::testing {
namespace {

using ints = std::vector<int>;

constexpr int deep = 100'000;

generator<int> around(generator<int> inner) {
    co_yield 0;
    co_yield elements_of(std::move(inner));
    co_yield 0;
}

/// Yields its depth on the way down and again on the way up. Each level holds a count of the token.
generator<int> descend(int depth, std::shared_ptr<int> token) {
    co_yield depth;
    if (depth > 1) co_yield elements_of(descend(depth - 1, token));
    co_yield depth;
}

generator<int> throw_at_depth(int depth) {
    if (depth == 0) throw std::runtime_error("from the bottom");
    co_yield elements_of(throw_at_depth(depth - 1));
}

TEST(ElementsOf, YieldsNestedGeneratorsInPlace) {
    EXPECT_EQ(collect(around(around(numbers(2)))), (ints{0, 0, 1, 2, 0, 0}));
    EXPECT_EQ(collect(around(numbers(0))), (ints{0, 0}));
    EXPECT_EQ(collect(around({})), (ints{0, 0}));
}

TEST(ElementsOf, YieldsAnyRangeOfConvertibleElements) {
    const auto source = []() -> generator<std::string> {
        const std::list<const char*> named{"a", "b"};
        co_yield elements_of(named);
        co_yield elements_of(std::vector<std::string>(2, "c"));
    };
    EXPECT_EQ(collect(source()), (std::vector<std::string>{"a", "b", "c", "c"}));
}

TEST(ElementsOf, StaysLazyAndSkipsAcrossLevels) {
    int computed = 0;
    EXPECT_EQ(collect(around(numbers(9, &computed)) | std::views::take(3)), (ints{0, 1, 2}));
    EXPECT_EQ(computed, 2);
    EXPECT_EQ(collect(around(around(numbers(2))) | std::views::drop(3)), (ints{2, 0, 0}));
}

TEST(ElementsOf, GoesOnFromWhereAStartedGeneratorStands) {
    auto read = around(numbers(3));
    EXPECT_EQ(*++read.begin(), 1);
    EXPECT_EQ(collect(around(std::move(read))), (ints{0, 1, 2, 3, 0, 0}));

    auto only_advanced = numbers(3);
    ++only_advanced.begin();
    EXPECT_EQ(collect(around(std::move(only_advanced))), (ints{0, 2, 3, 0}));

    auto finished = numbers(1);
    EXPECT_EQ(collect(finished), ints{1});
    ++finished.begin();
    EXPECT_EQ(collect(around(std::move(finished))), (ints{0, 0}));
}

TEST(ElementsOf, ASharedGeneratorOutlivesItsAbandonedParent) {
    const auto shared = numbers(4);
    EXPECT_EQ(collect(around(shared) | std::views::take(3)), (ints{0, 1, 2}));
    EXPECT_EQ(collect(shared), (ints{2, 3, 4}));
}

TEST(ElementsOf, AParentCanCatchItsChildsException) {
    const auto parent = []() -> generator<int> {
        int result = 0;
        try {
            co_yield elements_of(throw_at_depth(3));
        } catch (const std::runtime_error&) {
            result = 42;
        }
        co_yield result;
    };
    EXPECT_EQ(collect(parent()), ints{42});
}

TEST(ElementsOf, AnUncaughtExceptionReachesEveryRead) {
    const auto source = around(throw_at_depth(1000));
    EXPECT_THROW(collect(source), std::runtime_error);
    EXPECT_THROW(collect(source), std::runtime_error);
}

TEST(ElementsOf, DeepRecursionTakesNoStack) {
    EXPECT_EQ(std::ranges::distance(descend(deep, nullptr)), 2 * deep);
}

TEST(ElementsOf, ADeepChainCanBeAbandoned) {
    const auto token = std::make_shared<int>();
    auto it = std::ranges::find(descend(deep, token), 1);
    EXPECT_EQ(token.use_count(), deep + 1);
    it = {};
    EXPECT_EQ(token.use_count(), 1);
}

generator<int> noting_destruction(int depth, ints* order) {
    const std::shared_ptr<ints> guard(order, [depth](ints* noted) { noted->push_back(depth); });
    if (depth < 3) co_yield elements_of(noting_destruction(depth + 1, order));
    co_yield depth;
}

TEST(ElementsOf, AnAbandonedChainIsDestroyedInnermostFirst) {
    ints order;
    EXPECT_EQ(*noting_destruction(1, &order).begin(), 3);
    EXPECT_EQ(order, (ints{3, 2, 1}));
}

/// Reads what is left of a generator when it is destroyed.
struct reads_at_the_end {
    ~reads_at_the_end() {  // NOLINT(*-exception-escape)
        for (const int number : *source) rest->push_back(number);
    }
    const generator<int>* source;
    ints* rest;
};

generator<int> guarded_at_depth(int depth, ints* rest) {
    const auto child = depth == 0 ? numbers(3) : guarded_at_depth(depth - 1, rest);
    const generator<int> none;
    const reads_at_the_end guard{depth == 0 ? &child : &none, rest};
    co_yield elements_of(child);
}

TEST(ElementsOf, ANamedChildOutlivesTheLocalsDeclaredAfterIt) {
    for (const int depth : {0, 3, 299}) {
        ints rest;
        EXPECT_EQ(*std::ranges::find(guarded_at_depth(depth, &rest), 2), 2);
        EXPECT_EQ(rest, (ints{2, 3})) << "at depth " << depth;
    }
}

generator<int> noting(std::shared_ptr<ints> /*note*/) { co_yield 1; }

generator<int> between(std::shared_ptr<ints> /*before*/, generator<int> /*kept*/,
                       std::shared_ptr<ints> /*after*/) {
    co_yield 1;
}

TEST(ElementsOf, AGeneratorAmongTheParametersIsDestroyedInItsTurn) {
    ints order;
    const auto note = [&](int id) {
        return std::shared_ptr<ints>(&order, [id](ints* to) { to->push_back(id); });
    };
    static_cast<void>(between(note(1), noting(note(2)), note(3)));
    ASSERT_EQ(order.size(), 3U);
    EXPECT_EQ(order[1], 2);  // Which end goes first is the compiler's choice.
}

generator<int> descend_by_name(int depth, const int* parents_depth, int* last_destroyed) {
    const std::shared_ptr<int> guard(last_destroyed, [=](int* last) {
        // The parent's frame must still be there, and the child's gone.
        if (*parents_depth == depth + 1 && *last == depth - 1) *last = depth;
    });
    co_yield depth;
    if (depth == 1) co_return;
    const auto child = descend_by_name(depth - 1, &depth, last_destroyed);
    co_yield elements_of(child);
}

// Were an element to pass through every level, this would take five billion steps.
TEST(ElementsOf, NamedGeneratorsNestWithoutStack) {
    const int above = deep + 1;
    int last_destroyed = 0;
    EXPECT_EQ(std::ranges::distance(descend_by_name(deep, &above, &last_destroyed)), deep);
    EXPECT_EQ(last_destroyed, deep);
}

TEST(ElementsOf, ADeepChainOfNamedGeneratorsIsAbandonedInnermostFirst) {
    const int above = deep + 1;
    int last_destroyed = 0;
    EXPECT_EQ(*std::ranges::find(descend_by_name(deep, &above, &last_destroyed), 1), 1);
    EXPECT_EQ(last_destroyed, deep);
}

generator<int> joined(generator<int> first, generator<int> second, std::shared_ptr<int> /*token*/) {
    co_yield elements_of(first);
    co_yield elements_of(second);
}

TEST(ElementsOf, ALongLineOfWrappersCanBeDroppedUnreadPartlyReadOrFinished) {
    const auto token = std::make_shared<int>();
    for (const int read : {0, 1, deep + 1}) {
        generator<int> line;
        for (int level = 0; level < deep; ++level) {
            line = level < deep / 2 ? joined(std::move(line), numbers(1), token)
                                    : joined(numbers(1), std::move(line), token);
        }
        EXPECT_EQ(std::ranges::distance(line | std::views::take(read)), std::min(read, deep));
        line = {};
        EXPECT_EQ(token.use_count(), 1);
    }
}

generator<int> prepend(int head, generator<int> tail) {
    co_yield head;
    co_yield elements_of(tail);
}

TEST(ElementsOf, ALongLineOfAdvancedGeneratorsIsReadWithoutStack) {
    for (const bool is_read_first : {true, false}) {
        generator<int> line = numbers(2);
        for (int level = 0; level < deep; ++level) {
            line = prepend(-1, std::move(line));
            if (is_read_first) {
                line.next();
            } else {
                ++line.begin();
            }
        }
        EXPECT_EQ(collect(line), (ints{1, 2}));
    }
}

TEST(ElementsOf, EachLevelOfALongLineCanSkipIntoTheLevelsBelow) {
    generator<int> line = numbers(deep + 2);
    for (int level = 0; level < deep; ++level) {
        line = prepend(-1, std::move(line));
        for (int step = 0; step < 2; ++step) ++line.begin();
    }
    EXPECT_EQ(collect(line), (ints{deep + 1, deep + 2}));
}

TEST(ElementsOf, AChildDoesNotSkipPastItsOwnEnd) {
    generator<int> line;
    for (int level = 0; level < deep; ++level) {
        for (int step = 0; step < 5; ++step) ++line.begin();
        line = joined(std::move(line), numbers(3), nullptr);
    }
    ++line.begin();
    EXPECT_EQ(collect(line), (ints{2, 3}));
}

generator<int> by_reference(const generator<int>& inner) { co_yield elements_of(inner); }

TEST(ElementsOf, AGeneratorPassedByReferenceOutlivesItsParent) {
    const auto named = numbers(4);
    static_cast<void>(by_reference(named));
    EXPECT_EQ(collect(by_reference(named) | std::views::take(2)), (ints{1, 2}));
    EXPECT_EQ(collect(named), (ints{2, 3, 4}));
}

TEST(ElementsOf, ANestedGeneratorCanBeReadFromOutside) {
    const auto inner = around(numbers(5));
    const auto outer = around(inner);
    EXPECT_EQ(collect(outer | std::views::take(3)), (ints{0, 0, 1}));
    EXPECT_EQ(*++inner.begin(), 2);
    EXPECT_EQ(*outer.begin(), 3);
    EXPECT_EQ(collect(inner), (ints{3, 4, 5, 0}));
    EXPECT_EQ(collect(outer), ints{0});
}

TEST(ElementsOf, ADeepChainGoesOnWithoutStackAfterEveryLevelWasReadFromOutside) {
    std::vector<generator<int>> levels{numbers(2)};
    while (levels.size() < deep) levels.push_back(joined(levels.back(), {}, nullptr));
    for (auto level = levels.rbegin(); level != levels.rend(); ++level) ASSERT_EQ(*level->begin(), 1);
    EXPECT_EQ(collect(levels.back()), (ints{1, 2}));
}

TEST(ElementsOf, AChildThatFailedForAnotherReaderFailsForItsParentToo) {
    const auto child = around(throw_at_depth(1));
    const auto parent = around(child);
    EXPECT_EQ(collect(parent | std::views::take(2)), (ints{0, 0}));
    EXPECT_THROW(collect(child), std::runtime_error);
    EXPECT_THROW(collect(parent), std::runtime_error);
}

TEST(ElementsOf, AChildsExceptionWhileItSkipsReachesTheParent) {
    const auto child = around(throw_at_depth(1));
    ++child.begin();
    EXPECT_THROW(collect(around(child)), std::runtime_error);
    EXPECT_THROW(collect(child), std::runtime_error);
}

#ifdef __cpp_lib_generator
TEST(ElementsOf, TheStandardOneNestsToo) {
    const auto source = []() -> generator<int> {
        const auto named = numbers(1);
        co_yield std::ranges::elements_of(named);
        co_yield std::ranges::elements_of(numbers(2));
        co_yield std::ranges::elements_of(ints(2, 7));
    };
    EXPECT_EQ(collect(source()), (ints{1, 1, 2, 7, 7}));
}
#endif

}  // namespace
}  // namespace nqueens::testing
