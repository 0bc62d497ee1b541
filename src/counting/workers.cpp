// The calling thread works too, and runs the user's callbacks whenever its step meter asks. It
// starts the helpers at the first such question, so a short count starts no thread.

#include "counting/workers.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace nqueens::detail {
namespace {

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
        : engine_(&engine), jobs_(engine.jobs(options.shard)), options_(&options) {}
    team(const team&) = delete;
    team& operator=(const team&) = delete;

    /// The futures then wait for their threads.
    ~team() { cancelled_ = true; }

    std::uint64_t run() {
        std::uint64_t total = work(step_meter([this] {
            if (ask_user()) return true;
            if (!std::exchange(helpers_started_, true)) start_helpers();
            return false;
        }));
        for (std::future<std::uint64_t>& helper : helpers_) {
            while (helper.wait_for(idle_interval) != std::future_status::ready) {
                if (ask_user()) throw search_stopped();
            }
            total += helper.get();
        }
        if (options_->on_progress) options_->on_progress(1.0);
        return total;
    }

private:
    static constexpr std::chrono::milliseconds idle_interval{2};

    std::uint64_t work(step_meter meter) {
        const std::unique_ptr<job_counter> counter = engine_->make_counter(meter);
        std::uint64_t total = 0;
        for (std::size_t index = next_job_++; index < jobs_.size(); index = next_job_++) {
            total += counter->count(jobs_[index]);
            ++jobs_done_;
        }
        return total;
    }

    /// Reports progress, and returns whether to stop.
    [[nodiscard]] bool ask_user() const {
        if (const std::size_t done = jobs_done_; options_->on_progress && done < jobs_.size()) {
            options_->on_progress(static_cast<double>(done) / static_cast<double>(jobs_.size()));
        }
        return options_->should_stop && options_->should_stop();
    }

    void start_helpers() {
        // Thousands of threads would gain nothing, and starve this one of time to ask the user.
        const unsigned cores = usable_cores();
        const std::size_t threads = options_->threads == 0 ? cores : std::min(options_->threads, 16 * cores);
        try {
            while (helpers_.size() + 1 < threads && next_job_ < jobs_.size()) {
                helpers_.push_back(std::async(std::launch::async, [this] { return help(); }));
            }
        } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
            // The system allows no more threads. Those that run will do all the jobs.
        }
    }

    std::uint64_t help() {
        try {
            return work(step_meter([this] { return cancelled_.load(); }));
        } catch (...) {
            next_job_ = jobs_.size();  // The total is lost, so let the others end too.
            throw;
        }
    }

    const counting_engine* engine_;
    std::vector<job> jobs_;
    const count_options* options_;
    std::atomic<std::size_t> next_job_ = 0;
    std::atomic<std::size_t> jobs_done_ = 0;
    std::atomic<bool> cancelled_ = false;
    bool helpers_started_ = false;
    std::vector<std::future<std::uint64_t>> helpers_;  // Last, so that it is destroyed first.
};

}  // namespace

std::uint64_t sum_over_jobs(const counting_engine& engine, const count_options& options) {
    return team(engine, options).run();
}

}  // namespace nqueens::detail
