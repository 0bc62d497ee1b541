#pragma once

// Every function here throws std::invalid_argument for an empty board outside 0 to
// `max_count_size`, and for a shard that does not exist. If memory is short, a count goes on with fewer
// threads. It throws std::bad_alloc only if the calling thread alone runs out.

#include <nqueens/config.hpp>
#include <nqueens/puzzle.hpp>
#include <nqueens/search_stopped.hpp>
#include <nqueens/shard.hpp>

#include <cstdint>
#include <functional>

namespace nqueens {

/// The callbacks run on the calling thread only. Their exceptions are passed on once every worker
/// has ended.
struct count_options {
    /// The most threads to use, the caller's included. 0 means one for each core: on Linux, each core in the
    /// calling thread's affinity mask. That does not take a container's CPU quota into account, so under a
    /// quota, give the number yourself. On a board of up to 32 columns, each thread uses at most 128 MB, and
    /// up to n = 22 at most 16 MB.
    unsigned threads = 0;
    nqueens::shard shard = {};
    /// Asked every few milliseconds. True throws `search_stopped`.
    std::function<bool()> should_stop = nullptr;
    /// Called every few milliseconds. The fraction never falls, and ends at 1.
    std::function<void(double fraction_done)> on_progress = nullptr;
};

/// The number of solutions (for an empty board, OEIS A000170).
NQUEENS_API [[nodiscard]] std::uint64_t count(int n, const count_options& options = {});
NQUEENS_API [[nodiscard]] std::uint64_t count(const puzzle& problem, const count_options& options = {});

/// The number of classes of solutions under rotation and reflection (OEIS A002562).
NQUEENS_API [[nodiscard]] std::uint64_t count_fundamental(int n, const count_options& options = {});

}  // namespace nqueens
