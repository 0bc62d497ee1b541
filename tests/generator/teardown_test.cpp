// Destroying chains and lines that are too deep for recursion. elements_of_test.cpp has the usual order.

#include <nqueens/generator.hpp>

#include "support/collect.hpp"
#include "support/numbers.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <utility>
#include <vector>

namespace nqueens::testing {
namespace {

using ints = std::vector<int>;

/// Every frame holds a copy, so its use count tells how many frames are left.
using token = std::shared_ptr<int>;

constexpr int too_deep_for_the_stack = 100'000;
constexpr int past_recursion = 2 * detail::deepest_recursion;

// Ways to put one more generator in front of a line.

generator<int> head_first(generator<int> tail, token /*alive*/) {
    co_yield 0;
    co_yield elements_of(std::move(tail));
}

generator<int> child_first(const generator<int> tail, token /*alive*/) {  // NOLINT(performance-*)
    co_yield elements_of(numbers(1));
    co_yield elements_of(tail);
}

generator<int> with_an_iterator(generator<int> tail, token /*alive*/) {
    auto it = tail.begin();
    co_yield 0;
    for (; it != tail.end(); ++it) co_yield *it;
}

generator<int> head_then_both(generator<int> first, generator<int> second, token /*alive*/) {
    co_yield 0;
    co_yield elements_of(first);
    co_yield elements_of(second);
}

generator<int> twice(generator<int> tail, token alive) {  // NOLINT(performance-*): as the others.
    return head_then_both(tail, tail, std::move(alive));
}

TEST(Teardown, ALongLineIsDestroyedWithoutStackWhetherOrNotEachLevelWasRead) {
    const token alive = std::make_shared<int>();
    for (const auto wrap : {head_first, child_first, with_an_iterator, twice}) {
        for (const int read_every : {1, 2, too_deep_for_the_stack}) {
            generator<int> line;
            for (int level = 0; level < too_deep_for_the_stack; ++level) {
                line = wrap(std::move(line), alive);
                if (level % read_every == 0) line.next();
            }
            EXPECT_EQ(alive.use_count(), too_deep_for_the_stack + 1);
            line = {};
            EXPECT_EQ(alive.use_count(), 1);
        }
    }
}

/// Makes the generator the innermost link of a long chain, and abandons the chain at its first element.
void abandon_deep_down(generator<int> line) {
    const auto wrap = [](generator<int> inner) -> generator<int> { co_yield elements_of(std::move(inner)); };
    for (int level = 0; level < past_recursion; ++level) line = wrap(std::move(line));
    EXPECT_TRUE(line.next());
}

/// The same without running the generator.
void drop_deep_down(generator<int> line) {
    for (int level = 0; level < past_recursion; ++level) line = head_first(std::move(line), nullptr);
}

generator<int> nesting_a_reference(const generator<int>& borrowed) { co_yield elements_of(borrowed); }

TEST(Teardown, AGeneratorOutsideTheFrameIsLeftAlone) {
    const generator<int> borrowed = numbers(3);
    drop_deep_down(nesting_a_reference(borrowed));
    EXPECT_EQ(borrowed.next(), 1);
    abandon_deep_down(nesting_a_reference(borrowed));
    EXPECT_EQ(collect(borrowed), (ints{2, 3}));
}

TEST(Teardown, AGeneratorThatTheFrameReferredToMayBeGone) {
    auto borrowed = std::make_unique<generator<int>>(numbers(3));
    generator<int> parent = nesting_a_reference(*borrowed);
    EXPECT_EQ(parent.next(), 1);
    const generator<int> other_owner = *borrowed;
    borrowed.reset();
    abandon_deep_down(std::move(parent));
    EXPECT_EQ(collect(other_owner), (ints{2, 3}));
}

generator<int> reading_when_destroyed(generator<int> source, bool has_child, ints* rest) {
    const std::shared_ptr<ints> guard(rest, [&source](ints* to) { *to = collect(source); });
    if (has_child) co_yield elements_of(numbers(1));
    co_yield 0;
}

TEST(Teardown, AParameterOutlivesTheLocals) {
    for (const bool has_child : {false, true}) {
        ints rest;
        abandon_deep_down(reading_when_destroyed(numbers(2), has_child, &rest));
        EXPECT_EQ(rest, (ints{1, 2}));
    }
}

TEST(Teardown, AFrameWithoutLocalsDestroysItsGeneratorBeforeItsOtherParameters) {
    ints order;
    const auto note = [&](int id) {
        return token(nullptr, [&order, id](int* /*none*/) { order.push_back(id); });
    };
    generator<int> inner = head_first({}, note(1));
    generator<int> outer = head_first(std::move(inner), note(2));
    drop_deep_down(std::move(outer));
    EXPECT_EQ(order, (ints{1, 2}));
}

}  // namespace
}  // namespace nqueens::testing
