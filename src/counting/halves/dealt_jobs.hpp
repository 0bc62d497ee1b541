#pragma once

#include <nqueens/puzzle.hpp>
#include <nqueens/shard.hpp>

#include "counting/halves/halves.hpp"
#include "jobs/job.hpp"
#include "search/step_meter.hpp"

#include <vector>

namespace nqueens::detail {

/// This shard's jobs, in a random order, for a count by halves.
std::vector<job> dealt_jobs(const puzzle& problem, const halves_task& task, shard own, step_meter& meter);

}  // namespace nqueens::detail
