#pragma once

#include <nqueens/board.hpp>
#include <nqueens/config.hpp>
#include <nqueens/detail/square_set.hpp>
#include <nqueens/generator.hpp>
#include <nqueens/square.hpp>

#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace nqueens {

/// A board size, the queens already given, and blocked squares.
///
/// A blocked square holds no queen but does not stop an attack. Givens that attack each other or
/// stand on a blocked square make a puzzle with no solution, not an error. Giving a square twice
/// changes nothing. A square off the board throws std::out_of_range and leaves the puzzle as it was.
class NQUEENS_CONTAINER_ABI puzzle {
public:
    /// Throws std::invalid_argument unless n is from 0 to `max_size`.
    NQUEENS_API explicit puzzle(int n, const std::vector<square>& queens = {},
                                const std::vector<square>& blocked = {});

    NQUEENS_API void place(square queen);
    NQUEENS_API void block(square blocked);

    /// These take one away, in time proportional to the squares given, and keep the order of the others.
    /// They do nothing for a square that was not given.
    NQUEENS_API void unplace(square queen);
    NQUEENS_API void unblock(square blocked);

    [[nodiscard]] int size() const noexcept { return size_; }

    /// In the order first given. The span lasts until the puzzle changes or goes.
    [[nodiscard]] std::span<const square> queens() const& noexcept { return queens_.squares(); }
    [[nodiscard]] std::span<const square> blocked() const& noexcept { return blocked_.squares(); }

    /// A temporary puzzle is gone before a loop over its squares starts, so it gives a copy of them.
    [[nodiscard]] std::vector<square> queens() const&& { return {queens().begin(), queens().end()}; }
    [[nodiscard]] std::vector<square> blocked() const&& { return {blocked().begin(), blocked().end()}; }

    /// Takes constant time. False for a square off the board.
    NQUEENS_API [[nodiscard]] bool is_blocked(square wanted) const noexcept;

    /// Two given queens that attack each other, if there are any. The second is the first queen in reading
    /// order that an earlier queen attacks, and the first is its earliest attacker, as in `find_attack`.
    /// Blocked squares play no role. Takes about linear time in n and the givens.
    NQUEENS_API [[nodiscard]] std::optional<std::pair<square, square>> conflict() const;

    /// The squares where one more queen could stand, in reading order: not blocked, taken or attacked. A free
    /// square need not lead to a solution. The generator has its own copy of the puzzle, and finds each
    /// square only when it is read.
    NQUEENS_API [[nodiscard]] generator<square> free_squares() const;

    /// Whether the board is a solution of this puzzle.
    NQUEENS_API [[nodiscard]] bool accepts(const board& queens) const;

    /// The same size, queens and blocked squares, in whatever order they were given.
    NQUEENS_API [[nodiscard]] bool operator==(const puzzle& other) const noexcept;

private:
    int size_;
    detail::square_set queens_;
    detail::square_set blocked_;
};

}  // namespace nqueens
