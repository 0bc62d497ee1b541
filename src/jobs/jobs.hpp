#pragma once

// A search is cut into jobs, which shards and threads share out. Listing and counting each make their own cut
// with these functions. A cut depends on the puzzle and the number of shards alone, so that every machine
// makes the same one.

#include <nqueens/generator.hpp>
#include <nqueens/puzzle.hpp>
#include <nqueens/shard.hpp>

#include "jobs/job.hpp"
#include "search/fork.hpp"
#include "search/step_meter.hpp"

#include <cstddef>
#include <vector>

namespace nqueens::detail {

/// Jobs differ in cost, but random samples of this many differ little. That evens out the shards,
/// and makes the share of jobs done a fair measure of progress.
inline constexpr std::size_t jobs_per_shard = 128;

/// Whether the puzzle has few enough open rows to be cut into jobs.
bool can_be_cut(const puzzle& problem);

/// The whole search as one job, which goes to the first shard.
std::vector<job> uncut(shard own);

/// The jobs that a cut starts from: the whole puzzle, or an eighth of an empty board that can be cut.
generator<job> root_jobs(const puzzle& problem, step_meter& meter);

/// Splits the jobs at their forks until each shard gets about `wanted`, and returns this shard's in a random
/// order.
std::vector<job> split_and_share(const generator<job>& roots, shard own, std::size_t wanted,
                                 const fork_function& fork_of, step_meter& meter);

}  // namespace nqueens::detail
