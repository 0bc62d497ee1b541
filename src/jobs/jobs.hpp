#pragma once

// A search is cut into jobs, which shards and threads share out. The cut depends on the puzzle and
// the number of shards alone, so that every machine makes the same one.

#include <nqueens/generator.hpp>
#include <nqueens/shard.hpp>
#include <nqueens/square.hpp>

#include "model/orientation.hpp"
#include "search/route.hpp"
#include "search/step_meter.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace nqueens::detail {

/// The solutions that contain some queens.
struct job {
    std::vector<square> queens;
    /// The orientations that map the job onto itself. The job stands for itself and its images, so the
    /// fewer they are, the more it weighs. By default it stands for itself alone.
    orientation_set symmetries = every_orientation;

    /// How many solutions of the whole each of the job's solutions stands for.
    [[nodiscard]] std::uint64_t weight() const noexcept;
};

/// One job for each class, under rotation and reflection, of the ways to fill the middle rows and
/// columns of an empty board.
generator<job> centre_jobs(int n);

/// Jobs differ in cost, but random samples of this many differ little. That evens out the shards,
/// and makes the share of jobs done a fair measure of progress.
inline constexpr std::size_t jobs_per_shard = 128;

/// Splits the jobs until each shard gets about `wanted`, and returns this shard's in a random order.
std::vector<job> jobs_of_shard(std::vector<job> jobs, shard part, std::size_t wanted,
                               const fork_function& fork_of, step_meter& meter);

std::vector<job> all_centre_jobs(int n);

}  // namespace nqueens::detail
