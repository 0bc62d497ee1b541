#pragma once

#include <nqueens/count.hpp>

#include "counting/counting_engine.hpp"

#include <cstdint>

namespace nqueens::detail {

/// The sum over the engine's jobs, with the shard, threads and callbacks of `options`.
std::uint64_t sum_over_jobs(const counting_engine& engine, const count_options& options);

}  // namespace nqueens::detail
