#pragma once

#include "search/lines/free_squares.hpp"
#include "search/remainder.hpp"
#include "search/step_meter.hpp"

#include <memory>

namespace nqueens::detail {

inline constexpr int max_bitboard_size = 64;

/// The free squares of a board of at most that size, one word a row.
std::unique_ptr<free_squares> make_bitboard_squares(const remainder& start, step_meter& meter);

}  // namespace nqueens::detail
