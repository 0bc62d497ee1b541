#pragma once

// Random moves from one solution to another, which take the bias out of the boards that a search finds.
//
// A move lifts one queen, which leaves an empty row and an empty column. They cross at the hole. Other queens
// then slide, like the tiles of a sliding puzzle: along their row into the empty column, or along their
// column into the empty row, and only to a square that no queen attacks diagonally. Each slide shifts the
// hole. As soon as the hole is free, the lifted queen is put there, and the board is a solution again.
//
//     . Q . . . .      . o . . . .      . . . . o .
//     . . . . Q .      . . . . Q .      . Q . . . .      o is the hole
//     two rows         one is lifted    the other slides
//
// The line on which to slide is drawn at random, and drawing that line again would undo the slide. So a move
// from one solution to another is exactly as likely as the move back. Such moves never take a distribution
// further from the uniform one, and they approach it wherever they connect the solutions. The idea is that of
// Broder's Markov chain for perfect matchings.

#include <nqueens/board.hpp>
#include <nqueens/puzzle.hpp>
#include <nqueens/square.hpp>

#include "model/attacked_lines.hpp"
#include "model/board_editor.hpp"
#include "model/random.hpp"
#include "search/step_meter.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace nqueens::detail {

/// Makes random moves on the solutions of a puzzle, in memory proportional to n.
class sliding_board {
public:
    /// The puzzle must have no conflict. It and the meter must outlive this.
    sliding_board(const puzzle& problem, std::uint64_t seed, step_meter& meter);

    /// From now on these queens do not move, as if they were given.
    void hold_still(std::span<const square> queens);

    /// A sweep is one move for each open row. This is the number of sweeps after which a board of this puzzle
    /// shows no measurable bias, unless the puzzle is tight.
    [[nodiscard]] std::size_t enough_sweeps() const noexcept;

    /// Changes a solution of the puzzle by this many sweeps.
    void mix(board_editor& solution, std::size_t sweeps);

private:
    /// Row r is line r, and column c is line n + c.
    using line = int;

    void mix_group(std::size_t first, std::size_t spacing, std::size_t sweeps);
    void move();
    void slide(line along, square& hole);
    void put(square queen);
    line random_line();
    void draw_lines();

    [[nodiscard]] square level_with(square other, line along) const noexcept;
    [[nodiscard]] square queen_on(line along) const noexcept;
    [[nodiscard]] bool is_free(square at) const noexcept;

    const puzzle* problem_;
    step_meter* meter_;
    random_source random_;
    int size_;
    std::vector<int> open_rows_;
    std::vector<line> lines_;     // Those of the queens that are being mixed.
    std::vector<int> crossings_;  // The column of each row's queen, and the row of each column's.
    attacked_diagonals diagonals_;
    std::vector<line> slides_;  // Those of the current move.

    // Lines are drawn in batches, which takes a sixth off the time of a move.
    std::array<line, 256> drawn_{};
    std::size_t drawn_left_ = 0;
};

}  // namespace nqueens::detail
