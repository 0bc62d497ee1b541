#pragma once

#include "model/orientation.hpp"
#include "search/subproblem.hpp"

#include <algorithm>
#include <limits>
#include <vector>

namespace nqueens::detail {

/// What it would take each engine to find every solution, in steps.
struct survey {
    static constexpr double out_of_the_question = std::numeric_limits<double>::infinity();

    explicit survey(const subproblem& sub);

    [[nodiscard]] bool favours_rows() const noexcept { return row_steps < line_steps; }
    [[nodiscard]] double least_steps() const noexcept { return std::min(row_steps, line_steps); }

    double line_steps = out_of_the_question;

    // The rest is the row search's, for what is left after the forced queens.
    std::vector<square> forced;
    orientation best_side;
    double row_steps = out_of_the_question;
    double upright_row_steps = out_of_the_question;
    double boards = 0;
};

}  // namespace nqueens::detail
