#pragma once

// A count is cut into jobs, which shards and threads share out. The cut depends on the puzzle and
// the number of shards alone, so that every machine makes the same one.

#include <nqueens/count.hpp>
#include <nqueens/square.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace nqueens::detail {

/// The solutions that contain some queens.
struct job {
    std::vector<square> queens;
    /// Bit i is set if `all_orientations[i]` maps the job onto itself. The job stands for itself and
    /// its images, so the fewer bits, the more it weighs. By default it stands for itself alone.
    std::uint8_t symmetries = UINT8_MAX;

    /// How many solutions of the whole each of the job's solutions stands for.
    [[nodiscard]] std::uint64_t weight() const noexcept;
};

/// One job for each class, under rotation and reflection, of the ways to fill the middle rows and
/// columns of an empty board.
std::vector<job> centre_jobs(int n);

/// The squares, along some line, that could take a queen besides these.
using branch_function = std::function<std::vector<square>(std::span<const square> queens)>;

/// Splits jobs until there are plenty for every shard, and returns this shard's in a random order.
std::vector<job> jobs_of_shard(std::vector<job> jobs, const puzzle& problem, shard part,
                               const branch_function& branches);

}  // namespace nqueens::detail
