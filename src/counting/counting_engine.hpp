#pragma once

// What a count needs of an engine: jobs to share out, and a counter for each thread.

#include <nqueens/shard.hpp>

#include "jobs/job.hpp"
#include "search/step_meter.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace nqueens::detail {

/// The working space of one thread.
class job_counter {
public:
    virtual ~job_counter() = default;

    /// The job's share of the total, which includes the solutions of its images.
    virtual std::uint64_t count(const job& wanted) = 0;
};

class counting_engine {
public:
    virtual ~counting_engine() = default;

    /// This shard's jobs, in a random order. Even a single shard gets many, for its threads.
    [[nodiscard]] virtual std::vector<job> jobs(shard own) const = 0;

    /// Any thread may call this. The counter reports its work to that thread's meter.
    [[nodiscard]] virtual std::unique_ptr<job_counter> make_counter(step_meter& meter) const = 0;
};

}  // namespace nqueens::detail
