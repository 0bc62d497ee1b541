#pragma once

// Seeded puzzles, and an oracle that shares no code with the library's searches.

#include <nqueens/board.hpp>
#include <nqueens/puzzle.hpp>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace nqueens::testing {

/// Every solution in dictionary order, by the plainest backtracking.
std::vector<board> oracle(const puzzle& problem);

/// A size up to `largest`, a few givens that may conflict, and up to half of the squares blocked.
puzzle random_puzzle(std::uint32_t seed, int largest);

puzzle randomly_blocked(int n, double share, std::uint32_t seed);

/// The queens of a random solution, except for those in `open_rows` random rows.
puzzle part_of_solution(int n, int open_rows, std::uint32_t seed);

/// Up to `count` queens placed at random, one by one without attack, for as long as that goes.
puzzle placed_one_by_one(int n, int count, std::uint32_t seed);

/// The last `rows` rows may use only the first `columns` columns, or the same turned on its side.
puzzle confined(int n, int rows, int columns, bool transposed = false);

/// The squares for which the function is true are blocked.
puzzle region(int n, const std::function<bool(int row, int column)>& is_blocked);

/// The squares less than `width` columns from the main diagonal are blocked.
puzzle blocked_band(int n, int width);

/// The board is chequered with blocks of this size, and those of colour 0 or 1 are blocked.
puzzle chequered(int n, int block_size, int colour);

/// Random diagonals are blocked, such that every row and column keeps `kept` squares (CSPLib problem 79).
puzzle blocked_diagonals(int n, int count, int kept, std::uint32_t seed);

/// Outside some neighbouring rows, every square is blocked but those of one solution.
puzzle loose_rows(int n, int loose, std::uint32_t seed);

/// Loose rows, blocked diagonals, a blocked region or scattered blocks, with enough givens to be searched
/// whole.
puzzle structured_puzzle(int n, std::uint32_t seed);

/// Queens on the first squares in reading order, or from the centre outward, that are not attacked.
puzzle first_fit(int n, int count);
puzzle packed_in_centre(int n, int count, std::uint32_t seed);

/// The top rows of the regular solution that steps two columns at a time.
puzzle staircase(int n, int count);

/// One of the eight rotations and reflections, 0 being none. A puzzle's squares are also shuffled.
puzzle turned(const puzzle& problem, int side);
board turned(const board& queens, int side);

/// Puzzles that look easy, and stall plain backtracking.
struct hard_puzzle {
    std::string name;
    bool is_solvable;
    std::function<puzzle()> make;
};

std::vector<hard_puzzle> hard_puzzles();

}  // namespace nqueens::testing
