#pragma once

#include <nqueens/square.hpp>

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

namespace nqueens::detail {

/// Splits the solutions that contain some queens: each of them has a queen on exactly one of these squares.
/// Without open rows, there is nothing to split.
struct fork {
    std::size_t open_rows = 0;
    std::vector<square> squares = {};
};

using fork_function = std::function<fork(std::span<const square> queens)>;

}  // namespace nqueens::detail
