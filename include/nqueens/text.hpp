#pragma once

// Each of these throws std::invalid_argument for a board or puzzle above `max_text_size`.

#include <nqueens/board.hpp>
#include <nqueens/config.hpp>
#include <nqueens/detail/fallback.hpp>
#include <nqueens/puzzle.hpp>
#include <nqueens/square.hpp>

#include <concepts>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace nqueens {

/// The rows, with `Q` for a queen and `.` for an empty square: LeetCode 51's form.
NQUEENS_API [[nodiscard]] std::vector<std::string> to_rows(const board& queens);

/// The rows with a newline between them, and none at the end.
NQUEENS_API [[nodiscard]] std::string to_string(const board& queens);

namespace since_1_1 {
/// The same for a puzzle, with `x` for a blocked square, and `!` for a queen given on one.
NQUEENS_API [[nodiscard]] std::string to_grid(const puzzle& problem);
}  // namespace since_1_1

/// The inverses of `to_string` and `to_grid`. Lines may end in CRLF, and the last may end too. Any other
/// text throws std::invalid_argument, which names the line and the cause.
NQUEENS_API [[nodiscard]] board parse_board(std::string_view text);
NQUEENS_API [[nodiscard]] puzzle parse_puzzle(std::string_view text);

/// Writes `to_string(queens)`.
NQUEENS_API std::ostream& operator<<(std::ostream& out, const board& queens);

namespace detail {

template <class T>
concept square_or_puzzle = std::same_as<T, square> || std::same_as<T, puzzle>;

template <class T>
concept printable = square_or_puzzle<T> || std::same_as<T, board>;

namespace no_adl {
inline std::string printed(const board& queens) { return to_string(queens); }
inline std::string printed(const puzzle& problem) { return since_1_1::to_grid(problem); }

inline std::string printed(square at) {
    return '(' + std::to_string(at.row) + ", " + std::to_string(at.column) + ')';
}
}  // namespace no_adl

/// `std::ostream&`, in a form that the compiler ignores when it asks which of two templates is more
/// specialised.
template <square_or_puzzle Shown>
struct stream_for {
    using type = std::ostream&;
};

namespace fallback {
template <class = void>
[[nodiscard]] std::string to_grid(const puzzle& problem) {
    return since_1_1::to_grid(problem);
}
}  // namespace fallback

}  // namespace detail

/// Writes a square as `(row, column)`, and a puzzle as `to_grid` does.
///
/// A program's own `<<` for these types is more specialised, so it wins. Its `<<` for a wrapper, such as
/// `std::optional<square>`, needs a conversion, so it loses and can call this one.
template <detail::square_or_puzzle Shown>
std::ostream& operator<<(typename detail::stream_for<Shown>::type out, const Shown& shown) {
    return out << detail::no_adl::printed(shown);
}

}  // namespace nqueens
