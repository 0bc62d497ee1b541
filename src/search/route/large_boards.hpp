#pragma once

// A large board is filled greedily, but for a window of its last rows, which the line search finishes. One
// unlucky choice can stall backtracking for ever, so a try that meets many dead ends is dropped for another.

#include "model/board_editor.hpp"
#include "search/combinators.hpp"
#include "search/position.hpp"
#include "search/tuning.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace nqueens::detail {

/// For a board too large to hold all its free squares: a greedy start, and the line search on the `window` of
/// rows that it leaves. Until the first solution, a pause means that a try has failed, and the position then
/// holds only the givens. After that it lists the other solutions. With a seed, it draws another at random.
search by_greedy_tries(position& start, board_editor& queens, step_meter& meter,
                       std::optional<std::uint64_t> seed, std::size_t window = tuned::greedy_window);

/// The solutions that lack one of the queens placed in `start`, the nearest first. `completion` has the
/// queens that make the position a solution.
search by_widening(position& start, std::vector<square> completion, board_editor& queens, step_meter& meter,
                   std::size_t window = tuned::greedy_window);

}  // namespace nqueens::detail
