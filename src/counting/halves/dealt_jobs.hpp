#pragma once

#include <nqueens/puzzle.hpp>
#include <nqueens/shard.hpp>

#include "jobs/job.hpp"
#include "search/column_deal.hpp"
#include "search/step_meter.hpp"

#include <vector>

namespace nqueens::detail {

/// This shard's jobs, in a random order, for a count whose plan deals columns.
std::vector<job> dealt_jobs(const puzzle& problem, const column_deal& cutter, shard own, step_meter& meter);

}  // namespace nqueens::detail
