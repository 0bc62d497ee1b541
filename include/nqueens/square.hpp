#pragma once

#include <nqueens/config.hpp>

#include <compare>

namespace nqueens {

/// Rows and columns count from 0, with row 0 on top. Squares compare in reading order.
struct square {
    int row = 0;
    int column = 0;

    friend constexpr std::strong_ordering operator<=>(const square&, const square&) = default;
};

}  // namespace nqueens
