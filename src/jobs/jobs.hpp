#pragma once

// A search is cut into jobs, which shards and threads share out. The cut depends on the puzzle, the
// purpose and the number of shards alone, so that every machine makes the same one.

#include <nqueens/generator.hpp>
#include <nqueens/shard.hpp>

#include "jobs/job.hpp"
#include "search/route/route.hpp"

#include <cstdint>

namespace nqueens::detail {

enum class purpose : std::uint8_t {
    dictionary_order,  ///< The jobs fill the topmost open rows, and come in that order.
    any_order,
    count,  ///< Even a single shard gets many jobs, in a random order.
};

/// This shard's jobs. Those of an empty board stand for their images too, except in dictionary order.
generator<job> jobs_of(route& router, purpose use, shard own);

}  // namespace nqueens::detail
