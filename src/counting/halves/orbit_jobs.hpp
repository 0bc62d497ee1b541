#pragma once

#include "jobs/job.hpp"

#include <cstddef>
#include <vector>

namespace nqueens::detail {

/// Jobs that, with their images, hold each solution of an empty board once, and place as few queens as they
/// can. They block squares instead, so n is at most 32. A job with `enough_queens` may keep some symmetry.
std::vector<job> orbit_jobs(int n, std::size_t enough_queens);

}  // namespace nqueens::detail
