#pragma once

#include "search/fork.hpp"
#include "search/remainder.hpp"
#include "search/rows/row_search.hpp"
#include "search/subproblem.hpp"

#include <optional>

namespace nqueens::detail {

/// The row search or the line search, whichever goes through all the solutions of a puzzle in fewer steps.
struct favourite {
    /// The subproblem must outlive this object and its forks.
    explicit favourite(const subproblem& sub);

    /// Where that engine branches.
    [[nodiscard]] fork_function forks() const;

    const subproblem* whole;
    remainder unforced;  ///< What is left after the forced queens, if the row search takes the board.
    std::optional<row_task> rows;  ///< Nothing if the line search is the favourite.
    double steps;                  ///< An estimate. It is infinite for an empty board, which needs no survey.
};

}  // namespace nqueens::detail
