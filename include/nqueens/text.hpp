#pragma once

// Each of these throws std::invalid_argument for a board or puzzle above `max_text_size`.

#include <nqueens/board.hpp>
#include <nqueens/config.hpp>
#include <nqueens/puzzle.hpp>
#include <nqueens/square.hpp>

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace nqueens {

/// The rows, with `Q` for a queen and `.` for an empty square: LeetCode 51's form.
NQUEENS_API [[nodiscard]] std::vector<std::string> to_rows(const board& queens);

/// The rows with a newline between them, and none at the end.
NQUEENS_API [[nodiscard]] std::string to_string(const board& queens);

/// The same for a puzzle, with `x` for a blocked square, and `!` for a queen given on one.
NQUEENS_API [[nodiscard]] std::string to_grid(const puzzle& problem);

/// The inverses of `to_string` and `to_grid`. Lines may end in CRLF, and the last may end too. Any other
/// text throws std::invalid_argument, which names the line and the cause.
NQUEENS_API [[nodiscard]] board parse_board(std::string_view text);
NQUEENS_API [[nodiscard]] puzzle parse_puzzle(std::string_view text);

/// Writes `to_string(queens)`.
NQUEENS_API std::ostream& operator<<(std::ostream& out, const board& queens);

/// Writes `to_grid(problem)`.
NQUEENS_API std::ostream& operator<<(std::ostream& out, const puzzle& problem);

/// Writes `(row, column)`.
NQUEENS_API std::ostream& operator<<(std::ostream& out, square at);

}  // namespace nqueens
