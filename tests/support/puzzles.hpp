#pragma once

// Seeded puzzles, and an oracle that shares no code with the library's searches.

#include <nqueens/board.hpp>
#include <nqueens/puzzle.hpp>

#include <cstdint>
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

}  // namespace nqueens::testing
