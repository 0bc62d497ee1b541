#pragma once

#include "search/lines/free_squares.hpp"
#include "search/remainder.hpp"
#include "search/step_meter.hpp"

#include <cstddef>
#include <memory>

namespace nqueens::detail {

inline constexpr std::size_t max_bitboard_rows = 64;

/// The free squares of a remainder with at most that many open rows, one word for each row.
std::unique_ptr<free_squares> make_bitboard_squares(const remainder& start, step_meter& meter);

}  // namespace nqueens::detail
