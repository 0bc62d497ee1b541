#pragma once

// The argument checks that the public functions share.

#include <nqueens/shard.hpp>
#include <nqueens/square.hpp>

#include <cstdint>
#include <string_view>

namespace nqueens::detail {

/// Throws std::invalid_argument unless n is from 0 to `limit`, the largest size for `purpose`.
void check_size(std::int64_t n, int limit, std::string_view purpose);

/// Throws std::invalid_argument unless a board that goes with a puzzle has its size, n.
void check_same_size(std::int64_t board_size, int n);

/// Throws std::invalid_argument unless the shard exists.
void check_shard(shard wanted);

/// Throws std::out_of_range unless the square is on a board of size n.
void check_on_board(square checked, int n);

}  // namespace nqueens::detail
