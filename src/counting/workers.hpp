#pragma once

#include <nqueens/count.hpp>

#include "jobs/job.hpp"
#include "search/step_meter.hpp"

#include <cstdint>
#include <functional>
#include <span>

namespace nqueens::detail {

/// Gives one job's share of the total. It belongs to one thread.
using job_counter = std::function<std::uint64_t(const job&)>;

/// Makes a thread's counter, which reports its work to the meter. Called on that thread.
using counter_factory = std::function<job_counter(step_meter&)>;

/// The sum over the jobs, with the threads and callbacks of `options`.
std::uint64_t sum_over_jobs(std::span<const job> jobs, const counter_factory& make_counter,
                            const count_options& options);

}  // namespace nqueens::detail
