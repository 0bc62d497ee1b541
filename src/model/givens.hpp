#pragma once

#include <nqueens/puzzle.hpp>

#include "model/attacked_lines.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace nqueens::detail {

inline bool is_empty_board(const puzzle& problem) noexcept {
    return problem.queens().empty() && problem.blocked().empty();
}

/// The first given queen, in reading order, that stands on a blocked square.
inline std::optional<square> first_blocked_given(const puzzle& problem) {
    std::optional<square> first;
    for (const square queen : problem.queens()) {
        if (problem.is_blocked(queen)) first = std::min(queen, first.value_or(queen));
    }
    return first;
}

/// Two given queens that attack each other, or the same one twice if it is on a blocked square. The engines
/// assume that there are none.
inline std::optional<std::pair<square, square>> find_conflict(const puzzle& problem) {
    if (const auto queen = first_blocked_given(problem)) return std::pair{*queen, *queen};
    return problem.conflict();
}

/// The number of rows without a given queen.
inline int open_row_count(const puzzle& problem) {
    std::vector<bool> rows(static_cast<std::size_t>(problem.size()));
    int open = problem.size();
    for (const square queen : problem.queens()) {
        if (!rows[static_cast<std::size_t>(queen.row)]) --open;
        rows[static_cast<std::size_t>(queen.row)] = true;
    }
    return open;
}

}  // namespace nqueens::detail
