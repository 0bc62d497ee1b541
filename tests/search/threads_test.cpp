// Everything that runs on several threads. `./dev test tsan` runs this file under ThreadSanitizer.

#include <nqueens/count.hpp>
#include <nqueens/solutions.hpp>

#include "counting/workers.hpp"
#include "support/collect.hpp"
#include "support/known.hpp"
#include "support/puzzles.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <filesystem>
#include <functional>
#include <future>
#include <memory>
#include <new>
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

/// Each job has one solution. The script runs when a counter is made and in each job, and may throw.
class scripted_engine final : public detail::counting_engine {
public:
    static constexpr std::size_t job_count = 50;
    enum class moment : std::uint8_t { set_up, job };
    using script = std::function<void(moment, bool is_helper, detail::step_meter&)>;

    explicit scripted_engine(script played) : script_(std::move(played)) {}

    [[nodiscard]] std::vector<detail::job> jobs(shard /*own*/) const override {
        return std::vector<detail::job>(job_count);
    }

    [[nodiscard]] std::unique_ptr<detail::job_counter> make_counter(
        detail::step_meter& meter) const override {
        play(moment::set_up, meter);
        return std::make_unique<counter>(*this, meter);
    }

private:
    struct counter final : detail::job_counter {
        counter(const scripted_engine& owner, detail::step_meter& own_meter)
            : engine(&owner), meter(&own_meter) {}

        std::uint64_t count(const detail::job& /*wanted*/) override {
            meter->add(detail::step_meter::interval);  // This starts the helpers.
            engine->play(moment::job, *meter);
            return 1;
        }

        const scripted_engine* engine;
        detail::step_meter* meter;
    };

    void play(moment now, detail::step_meter& meter) const {
        script_(now, std::this_thread::get_id() != caller_, meter);
    }

    script script_;
    std::thread::id caller_ = std::this_thread::get_id();
};

using moment = scripted_engine::moment;

TEST(CountOnThreads, HelpersThatRunOutOfMemoryLoseNoJob) {
    for (const moment failing : {moment::set_up, moment::job}) {
        std::atomic<int> failures = 0;
        const scripted_engine engine([&](moment now, bool is_helper, detail::step_meter& /*meter*/) {
            while (!is_helper && now == moment::job && failures < 3) std::this_thread::yield();
            if (!is_helper || now != failing) return;
            ++failures;
            throw std::bad_alloc();
        });
        EXPECT_EQ(sum_over_jobs(engine, {.threads = 4}), scripted_engine::job_count);
    }
}

TEST(CountOnThreads, TheCallerTriesAgainAloneBeforeItRunsOutOfMemory) {
    int failures_left = 1;
    const scripted_engine engine([&](moment now, bool is_helper, detail::step_meter& /*meter*/) {
        if (now == moment::job && (is_helper || failures_left-- > 0)) throw std::bad_alloc();
    });
    EXPECT_EQ(sum_over_jobs(engine, {.threads = 3}), scripted_engine::job_count);
    failures_left = 2;
    EXPECT_THROW(sum_over_jobs(engine, {.threads = 3}), std::bad_alloc);
}

TEST(CountOnThreads, AHelpersFailureInterruptsTheCallersOwnJob) {
    const scripted_engine engine([](moment now, bool is_helper, detail::step_meter& meter) {
        if (is_helper) throw std::domain_error("from a helper");
        while (now == moment::job) meter.add(detail::step_meter::interval);  // The job never ends by itself.
    });
    EXPECT_THROW(sum_over_jobs(engine, {.threads = 3, .should_stop = stop_after(std::chrono::minutes(1))}),
                 std::domain_error);
}

TEST(CountOnThreads, ACallbackThatRunsOutOfMemoryFailsTheCount) {
    const scripted_engine engine([](moment /*now*/, bool /*is_helper*/, detail::step_meter& /*meter*/) {});
    const auto fail_once = [has_failed = false](double /*fraction*/) mutable {
        if (!std::exchange(has_failed, true)) throw std::bad_alloc();
    };
    EXPECT_THROW(sum_over_jobs(engine, {.threads = 2, .on_progress = fail_once}), std::bad_alloc);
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
