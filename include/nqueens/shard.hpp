#pragma once

#include <nqueens/config.hpp>

#include <cstdint>

namespace nqueens {

/// One of `total` shares of a count or a listing, numbered from 0. For one puzzle, order and release, each
/// solution is in exactly one shard, whatever machines and threads take them.
struct shard {
    std::uint32_t index = 0;
    std::uint32_t total = 1;
};

}  // namespace nqueens
