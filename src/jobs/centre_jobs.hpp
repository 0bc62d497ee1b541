#pragma once

#include <nqueens/generator.hpp>

#include "jobs/job.hpp"

namespace nqueens::detail {

/// One job for each class, under rotation and reflection, of the placements that fill the middle rows and
/// columns of an empty board.
generator<job> centre_jobs(int n);

}  // namespace nqueens::detail
