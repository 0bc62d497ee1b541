#pragma once

// Both functions throw std::invalid_argument if two queens share a column: turned on its side,
// such a board would not have one queen in each row.

#include <nqueens/board.hpp>
#include <nqueens/config.hpp>

#include <vector>

namespace nqueens {

/// The least of the board's eight rotations and reflections.
NQUEENS_API [[nodiscard]] board canonical(const board& queens);

/// The board's distinct rotations and reflections, itself included, sorted.
NQUEENS_API [[nodiscard]] std::vector<board> symmetries(const board& queens);

}  // namespace nqueens
