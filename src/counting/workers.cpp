// The calling thread works too, and runs the user's callbacks whenever its step meter asks. It
// starts the helpers at the first such question, so a short count starts no thread.
//
// A thread that runs out of memory leaves its job undone and retires, which frees memory for the others. When
// all have ended, the calling thread does what is left alone. Only if it runs out of memory then does the
// count fail.

#include "counting/workers.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <future>
#include <memory>
#include <new>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace nqueens::detail {
namespace {

/// A new thread inherits the affinity mask of the thread that starts it, so that is the mask that counts.
unsigned usable_cores() {
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return static_cast<unsigned>(CPU_COUNT(&allowed));
    }
#endif
    return std::max(std::thread::hardware_concurrency(), 1U);
}

class team {
public:
    team(const counting_engine& engine, const count_options& options)
        : engine_(&engine), options_(&options), jobs_(engine.jobs(options.shard)), results_(jobs_.size()) {}
    team(const team&) = delete;
    team& operator=(const team&) = delete;

    /// The futures then wait for their threads.
    ~team() { cancelled_ = true; }

    std::uint64_t run() {
        // 1. Work together.
        step_meter meter([this] {
            if (ask_user()) return true;
            if (!std::exchange(helpers_started_, true)) start_helpers();
            return false;
        });
        work_while_memory_lasts(meter);
        for (const std::future<void>& helper : helpers_) {
            while (helper.wait_for(idle_interval) != std::future_status::ready) {
                if (ask_user()) throw search_stopped();
            }
        }
        helpers_.clear();
        pass_on_failure();

        // 2. Do the jobs that were left undone.
        helpers_started_ = true;
        next_job_ = 0;
        if (jobs_done_ < jobs_.size()) work(meter);

        if (options_->on_progress) options_->on_progress(1.0);
        std::uint64_t total = 0;
        for (const std::optional<std::uint64_t>& result : results_) total += result.value_or(0);
        return total;
    }

private:
    static constexpr std::chrono::milliseconds idle_interval{2};

    void work(step_meter& meter) {
        const std::unique_ptr<job_counter> counter = engine_->make_counter(meter);
        for (std::size_t index = next_job_++; index < jobs_.size(); index = next_job_++) {
            if (results_[index]) continue;
            results_[index] = counter->count(jobs_[index]);
            ++jobs_done_;
        }
    }

    void work_while_memory_lasts(step_meter& meter) {
        try {
            work(meter);
        } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): the job is done later.
        }
    }

    /// Reports progress, and returns whether to stop. It throws if the count has failed.
    [[nodiscard]] bool ask_user() {
        pass_on_failure();
        try {
            if (const std::size_t done = jobs_done_; options_->on_progress && done < jobs_.size()) {
                options_->on_progress(static_cast<double>(done) / static_cast<double>(jobs_.size()));
            }
            return options_->should_stop && options_->should_stop();
        } catch (const std::bad_alloc&) {
            note_failure();  // A callback's exception reaches the user, even this one.
            throw;
        }
    }

    void start_helpers() {
        // Thousands of threads would gain nothing, and starve this one of time to ask the user.
        const unsigned cores = usable_cores();
        const std::size_t threads = options_->threads == 0 ? cores : std::min(options_->threads, 16 * cores);
        // If the system allows no more threads, those that run will do all the jobs.
        // NOLINTBEGIN(bugprone-empty-catch)
        try {
            helpers_.reserve(threads);
            while (helpers_.size() + 1 < threads && next_job_ < jobs_.size()) {
                helpers_.push_back(std::async(std::launch::async, [this] { help(); }));
            }
        } catch (const std::system_error&) {
        } catch (const std::bad_alloc&) {
        }
        // NOLINTEND(bugprone-empty-catch)
    }

    void help() {
        try {
            step_meter meter([this] { return cancelled_.load(); });
            work_while_memory_lasts(meter);
        } catch (...) {
            note_failure();
        }
    }

    /// Keeps the exception that is being handled, if it is the first, and stops the helpers.
    void note_failure() noexcept {
        if (cancelled_.exchange(true)) return;
        failure_ = std::current_exception();
        has_failed_ = true;
    }

    void pass_on_failure() const {
        if (has_failed_) std::rethrow_exception(failure_);
    }

    const counting_engine* engine_;
    const count_options* options_;
    std::vector<job> jobs_;
    std::vector<std::optional<std::uint64_t>> results_;  // Each is written by the thread that took its job.
    std::atomic<std::size_t> next_job_ = 0;
    std::atomic<std::size_t> jobs_done_ = 0;
    std::atomic<bool> cancelled_ = false;
    std::atomic<bool> has_failed_ = false;
    std::exception_ptr failure_;
    bool helpers_started_ = false;
    std::vector<std::future<void>> helpers_;  // Last, so that it is destroyed first.
};

}  // namespace

std::uint64_t sum_over_jobs(const counting_engine& engine, const count_options& options) {
    return team(engine, options).run();
}

}  // namespace nqueens::detail
