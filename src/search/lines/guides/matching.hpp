#pragma once

#include "search/position.hpp"
#include "search/step_meter.hpp"

namespace nqueens::detail {

/// Whether every open row can have a free square in a column of its own, were the new queens rooks.
/// False proves that there is no solution. Backtracking would take factorial time to notice, say,
/// twelve rows confined to eleven columns. The relaxation notices too, but at n = 1,000 it takes at least 35
/// times as long.
bool rooks_fit(const position& start, step_meter& meter);

}  // namespace nqueens::detail
