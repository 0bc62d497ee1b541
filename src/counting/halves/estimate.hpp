#pragma once

#include "counting/halves/split_board.hpp"
#include "search/step_meter.hpp"

namespace nqueens::detail {

/// What counting a board by halves would take. It is the same on every machine.
struct halves_estimate {
    /// From so many random placements of each half.
    halves_estimate(const split_board& board, int samples, step_meter& meter);

    double steps = 0;
    double longer_list =
        0;  ///< The mean length of the lists that are joined, in the half with the longer ones.
};

}  // namespace nqueens::detail
