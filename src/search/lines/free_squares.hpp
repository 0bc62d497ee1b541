#pragma once

#include <nqueens/square.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace nqueens::detail {

/// The free squares of a remainder, as a search places queens on them and takes them back. A small board
/// keeps them as `bitboard_squares`, and any other as `listed_squares`.
class free_squares {
public:
    using id = std::uint32_t;  ///< Of a square, or of a line.

    struct open_line {
        id line;
        std::uint32_t size;
    };

    /// A free square of some row or column, and the column or row that crosses there.
    struct crossing {
        id cell = 0;
        id line = 0;
        std::uint32_t on_diagonals = 0;  ///< The free squares on its diagonals, if those are counted.
    };

    free_squares() = default;
    free_squares(const free_squares&) = delete;
    free_squares& operator=(const free_squares&) = delete;
    virtual ~free_squares() = default;

    /// The ids of rows and columns are below this.
    [[nodiscard]] virtual std::size_t line_limit() const noexcept = 0;
    [[nodiscard]] virtual std::span<const square> queens() const noexcept = 0;
    [[nodiscard]] virtual square square_of(id cell) const noexcept = 0;

    /// Nothing if the square, which is on an open row and column of the remainder, is not free.
    [[nodiscard]] virtual std::optional<id> cell_at(square wanted) const = 0;

    /// The rows and columns without a queen, and the squares of one. Each lasts until the next such call.
    virtual std::span<const open_line> open_lines() = 0;
    virtual std::span<const crossing> squares_on(id line) = 0;

    /// Places a queen wherever a row or column has one square left. At a dead end, gives a line with none.
    virtual std::optional<id> place_forced() = 0;

    /// Places a queen that the search may come to regret. The forced ones must have been placed.
    virtual void choose(id cell) = 0;

    /// Goes back to before the last choice, and rules its square out. False if no choice is left.
    virtual bool reject_last_choice() = 0;

    /// Makes the choices so far final, until the next `restart`.
    virtual void keep_choices() noexcept = 0;
    virtual void restart() = 0;
};

}  // namespace nqueens::detail
