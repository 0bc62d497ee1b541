#pragma once

#include <nqueens/puzzle.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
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

/// Whether a given queen stands on a blocked square or attacks another. The engines assume that none does.
inline bool has_conflict(const puzzle& problem) {
    return first_blocked_given(problem).has_value() || problem.conflict().has_value();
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
