#pragma once

// How jobs are shared out, whichever way they were cut.

#include <nqueens/shard.hpp>

#include "jobs/job.hpp"
#include "model/random.hpp"

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace nqueens::detail {

/// Cutting a count into jobs of fewer steps would cost more than threads could gain.
inline constexpr double smallest_job_for_a_thread = 500'000;

/// The numbers of one shard's jobs, in rising order. The jobs go round the shards, and each round starts at a
/// random shard. Every shard draws the same random numbers, so each job goes to exactly one.
class shard_turns {
public:
    explicit shard_turns(shard own) : own_(own), next_(own.index) {}

    [[nodiscard]] std::uint64_t next() const noexcept { return next_; }

    void advance() noexcept {
        round_start_ += own_.total;
        next_ = round_start_ + (std::uint64_t{own_.index} + random_.below(own_.total)) % own_.total;
    }

private:
    shard own_;
    random_source random_{0};
    std::uint64_t round_start_ = 0;
    std::uint64_t next_;
};

/// In a random order, the share of the jobs that are done is a fair measure of progress.
inline void shuffle_jobs(std::vector<job>& jobs) {
    random_source random(0);
    for (std::size_t left = jobs.size(); left > 1; --left)
        std::swap(jobs[left - 1], jobs[random.below(left)]);
}

}  // namespace nqueens::detail
