#pragma once

// The jobs of one shard of a listing. The route must outlive them.

#include <nqueens/generator.hpp>
#include <nqueens/shard.hpp>

#include "jobs/job.hpp"
#include "search/route/route.hpp"

#include <vector>

namespace nqueens::detail {

/// The jobs fill the topmost open rows, and come in dictionary order.
std::vector<job> jobs_in_dictionary_order(route& router, shard own);

/// The jobs of an empty board stand for their images too.
generator<job> jobs_in_any_order(route& router, shard own);

}  // namespace nqueens::detail
