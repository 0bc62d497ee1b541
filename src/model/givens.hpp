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

/// Two given queens that attack each other, or the same one twice if it is on a blocked square. The engines
/// assume that there are none.
inline std::optional<std::pair<square, square>> find_conflict(const puzzle& problem) {
    if (problem.queens().empty()) return std::nullopt;
    const auto n = static_cast<std::size_t>(problem.size());
    attacked_lines lines(n);
    std::vector<bool> rows(n);
    for (const square queen : problem.queens()) {
        const auto row = static_cast<std::size_t>(queen.row);
        if (problem.is_blocked(queen)) return std::pair{queen, queen};
        const auto attacks = [=](square other) { return attack_each_other(other, queen); };
        if (rows[row] || lines.attack(queen))
            return std::pair{*std::ranges::find_if(problem.queens(), attacks), queen};
        rows[row] = true;
        lines.add(queen);
    }
    return std::nullopt;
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
