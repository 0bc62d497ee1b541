// Everything that runs on several threads. `./dev test tsan` runs this file under ThreadSanitizer.

#include <nqueens/count.hpp>
#include <nqueens/solutions.hpp>

#include "support/collect.hpp"
#include "support/known.hpp"
#include "support/puzzles.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <future>
#include <stdexcept>
#include <thread>

namespace nqueens::testing {
namespace {

TEST(SolutionsOnThreads, SeparateGeneratorsAreIndependent) {
    for (const int n : {13, 300}) {
        const auto read = [n] { return collect(solutions(n) | std::views::take(2000)); };
        auto first = std::async(std::launch::async, read);
        auto second = std::async(std::launch::async, read);
        EXPECT_EQ(first.get(), second.get());
    }
}

TEST(CountOnThreads, AnyNumberGivesTheSameAnswer) {
    const puzzle p = part_of_solution(40, 18, 1);
    const std::uint64_t alone = count(p, {.threads = 1});
    for (const unsigned threads : {0U, 2U, 3U, 17U}) {
        EXPECT_EQ(count(15, {.threads = threads}), known_counts[15]);
        EXPECT_EQ(count(p, {.threads = threads}), alone);
    }
    EXPECT_EQ(count_fundamental(15, {.threads = 3}), known_fundamental_counts[15]);
}

TEST(CountOnThreads, ByHalvesEachThreadHasItsOwnLists) {
    const puzzle p(16, {{3, 5}});
    EXPECT_EQ(count(p, {.threads = 3}), count(p, {.threads = 1}));
}

TEST(CountOnThreads, ProgressNeverFallsEndsAtOneAndComesOnTheCallingThread) {
    for (const puzzle& p : {puzzle(0), puzzle(15), puzzle{8, {{0, 0}, {1, 1}}}}) {
        std::vector<double> fractions;
        const auto on_calling_thread = [caller = std::this_thread::get_id()] {
            return std::this_thread::get_id() == caller;
        };
        const count_options options{
            .threads = 3,
            .should_stop = [&] { return !on_calling_thread(); },
            .on_progress =
                [&](double fraction) { fractions.push_back(on_calling_thread() ? fraction : -1); }};
        static_cast<void>(count(p, options));
        ASSERT_FALSE(fractions.empty());
        EXPECT_TRUE(std::ranges::is_sorted(fractions));
        EXPECT_GE(fractions.front(), 0);
        EXPECT_EQ(fractions.back(), 1);
    }
}

TEST(CountOnThreads, CanBeStoppedWhileTheJobsAreCut) {
    for (const puzzle& p : {puzzle(24), puzzle{30, {{0, 0}}}, puzzle{40, {{0, 0}}}, puzzle{500, {{0, 0}}}})
        EXPECT_THROW(static_cast<void>(count(p, {.should_stop = [] { return true; }})), search_stopped);
}

TEST(CountOnThreads, AnExceptionFromACallbackIsPassedOn) {
    int calls = 0;
    const auto fail_third = [&] {
        if (++calls % 3 == 0) throw std::domain_error("from a callback");
        return false;
    };
    EXPECT_THROW(static_cast<void>(count(20, {.threads = 3, .should_stop = fail_third})), std::domain_error);
    EXPECT_THROW(static_cast<void>(count(24, {.threads = 3, .on_progress = [&](double) { fail_third(); }})),
                 std::domain_error);
}

#ifdef __linux__
std::ptrdiff_t thread_count() {
    return std::ranges::distance(std::filesystem::directory_iterator("/proc/self/task"));
}

// These counts would take days, so a worker that went on would still be there.
TEST(CountOnThreads, StoppingEndsEveryWorker) {
    static_cast<void>(count(15, {.threads = 2}));  // A sanitizer starts a thread of its own with the first.
    const std::ptrdiff_t before = thread_count();
    for (const puzzle& p : {puzzle(24), puzzle{30, {{0, 0}}}, puzzle{40, {{0, 0}}}}) {
        const count_options options{.threads = 4,
                                    .should_stop = [&] { return thread_count() >= before + 2; }};
        EXPECT_THROW(static_cast<void>(count(p, options)), search_stopped);
        // A joined thread stays listed until the kernel has cleared it away.
        for (int waits = 0; waits < 500 && thread_count() > before; ++waits)
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        EXPECT_LE(thread_count(), before);
    }
}

TEST(CountOnThreads, StartsThreadsOnlyForLongWork) {
    std::ptrdiff_t most = 0;
    int reports = 0;
    const auto note_threads = [&](double) {
        ++reports;
        most = std::max(most, thread_count());
    };
    const std::ptrdiff_t before = thread_count();
    EXPECT_EQ(count(10, {.threads = 3, .on_progress = note_threads}), known_counts[10]);
    EXPECT_LE(most, before);
    reports = 0;
    const count_options long_work{
        .threads = 3, .should_stop = [&] { return reports == 3; }, .on_progress = note_threads};
    EXPECT_THROW(static_cast<void>(count(20, long_work)), search_stopped);
    EXPECT_GT(most, before);
}
#endif

}  // namespace
}  // namespace nqueens::testing
