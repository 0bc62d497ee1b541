#pragma once

// Each of these throws std::invalid_argument for a board above `max_text_size`.

#include <nqueens/board.hpp>
#include <nqueens/config.hpp>

#include <iosfwd>
#include <string>
#include <vector>

namespace nqueens {

/// The rows, with `Q` for a queen and `.` for an empty square: LeetCode 51's form.
NQUEENS_API [[nodiscard]] std::vector<std::string> to_rows(const board& queens);

/// The rows with a newline between them, and none at the end.
NQUEENS_API [[nodiscard]] std::string to_string(const board& queens);

/// Writes `to_string(queens)`.
NQUEENS_API std::ostream& operator<<(std::ostream& out, const board& queens);

}  // namespace nqueens
