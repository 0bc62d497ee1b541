#pragma once

#include <nqueens/board.hpp>
#include <nqueens/square.hpp>

#include "search/position.hpp"
#include "search/step_meter.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace nqueens::detail {

/// What is left to solve: the open rows and columns and their free squares, all sorted. Both engines start
/// from one, so neither can tell how a puzzle was written down.
struct remainder {
    /// The squares of a position with this many open rows always fit.
    static constexpr std::size_t rows_that_fit = 1024;

    static remainder of(const position& from, step_meter& meter);

    /// Nothing if the free squares would take memory out of proportion to the puzzle.
    static std::optional<remainder> try_of(const position& from, step_meter& meter);

    /// What is left once these queens stand on free squares.
    [[nodiscard]] remainder with(std::span<const square> queens, step_meter& meter) const;

    /// The queens that a solution has in the open rows, from the top down.
    [[nodiscard]] std::vector<square> queens_of(const board& solution) const;

    /// The free squares of the topmost open row, of which there must be one.
    [[nodiscard]] std::span<const square> top_row() const;

    [[nodiscard]] bool is_empty_board() const noexcept {
        return std::ssize(squares) == std::ptrdiff_t{size} * size;
    }

    int size = 0;  ///< Of the whole board.
    std::vector<int> rows;
    std::vector<int> columns;
    std::vector<square> squares;
};

}  // namespace nqueens::detail
