// The memory of a coroutine: its alignment, awkward allocators, and threads.

#include <nqueens/as_generator.hpp>
#include <nqueens/generator.hpp>

#include "support/numbers.hpp"

#include <gtest/gtest.h>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <thread>
#include <vector>

#ifdef __linux__
#include <pthread.h>
#endif

namespace nqueens::testing {
namespace {

struct alignas(128) wide {
    char first = 0;
};

/// Many frames are kept alive, since some would be aligned by chance.
template <std::invocable Make>
void expect_aligned_elements(Make make) {
    std::vector<decltype(make())> alive;
    for (int round = 0; round < 20; ++round) {
        const auto& element = *alive.emplace_back(make()).begin();
        const volatile auto address =
            reinterpret_cast<std::uintptr_t>(&element);  // The compiler must not assume.
        EXPECT_EQ(address % alignof(wide), 0U);
    }
}

generator<wide&&> copy_of_first(const std::vector<wide>& stored) { co_yield stored.front(); }

TEST(Frames, AnOverAlignedElementIsAligned) {
    const std::vector<wide> stored(1);
    expect_aligned_elements([&] { return copy_of_first(stored); });
    expect_aligned_elements([]() -> generator<wide> { co_yield wide{}; });
    expect_aligned_elements(
        [] { return numbers(1) | std::views::transform([](int) { return wide{}; }) | as_generator; });
    expect_aligned_elements([] { return std::array<wide, 1>{} | as_generator; });
}

generator<char> first_of(wide parameter) { co_yield parameter.first; }

TEST(Frames, AnOverAlignedParameterIsAligned) {
    expect_aligned_elements([] { return first_of({}); });
}

/// Its blocks are aligned to only 8 bytes.
template <class T, std::unsigned_integral Size>
struct awkward {
    using value_type = T;
    using size_type = Size;
    static constexpr std::size_t offset = 8;

    awkward() = default;
    template <class Other>
    explicit awkward(awkward<Other, Size> /*other*/) {}

    T* allocate(Size count) {
        return reinterpret_cast<T*>(std::allocator<std::byte>().allocate(count * sizeof(T) + offset) +
                                    offset);
    }

    void deallocate(T* block, Size count) {
        std::allocator<std::byte>().deallocate(reinterpret_cast<std::byte*>(block) - offset,
                                               count * sizeof(T) + offset);
    }
};

template <class T, std::unsigned_integral Size>
generator<T> one_from(std::allocator_arg_t /*tag*/, awkward<char, Size> /*source*/) {
    co_yield T{};
}

TEST(Frames, AnAllocatorMayAlignBadlyAndHaveANarrowSizeType) {
    const awkward<char, std::uint32_t> source;
    EXPECT_EQ(one_from<int>(std::allocator_arg, source).next(), 0);
    expect_aligned_elements([&] { return one_from<wide>(std::allocator_arg, source); });
}

TEST(Frames, AFrameThatTheSizeTypeCannotHoldIsRefused) {
    using large = std::array<char, 5000>;
    EXPECT_THROW(one_from<large>(std::allocator_arg, awkward<char, std::uint8_t>()).next(),
                 std::length_error);
}

struct only_declared;

generator<const only_declared&> referring_to(const only_declared& object) { co_yield object; }

TEST(Frames, AnElementOrAParameterMayHaveATypeThatIsOnlyDeclared) {
    const int stand_in = 0;
    const auto* object = reinterpret_cast<const only_declared*>(&stand_in);
    const auto source = referring_to(*object);
    EXPECT_EQ(source.begin().operator->(), object);
}

#if defined(__GLIBC__) && defined(__GLIBCXX__)
generator<int> cancelled_at_depth(int depth, std::shared_ptr<int> alive) {
    co_yield depth;
    if (depth > 0) co_yield elements_of(cancelled_at_depth(depth - 1, alive));
    pthread_cancel(pthread_self());
    pthread_testcancel();
}

TEST(Frames, ACancelledThreadUnwindsAndLeavesItsGeneratorFailed) {
    const auto alive = std::make_shared<int>();
    for (const int depth : {0, 3}) {
        for (const bool is_skipping : {false, true}) {
            const auto source = cancelled_at_depth(depth, alive);
            for (int step = 0; is_skipping && step < 9; ++step) ++source.begin();
            bool has_returned = false;
            std::thread([&] {
                while (source.next()) {
                }
                has_returned = true;
            }).join();
            EXPECT_FALSE(has_returned);
            EXPECT_THROW(source.next(), std::runtime_error);
        }
    }
    EXPECT_EQ(alive.use_count(), 1);
}
#endif

}  // namespace
}  // namespace nqueens::testing
