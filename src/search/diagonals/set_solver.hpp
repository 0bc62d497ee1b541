#pragma once

#include "model/board_editor.hpp"
#include "model/random.hpp"
#include "search/combinators.hpp"
#include "search/diagonals/cover.hpp"
#include "search/diagonals/diagonal_sets.hpp"

#include <cstddef>
#include <vector>

namespace nqueens::detail {

/// Backtracking, with the relaxation at every node: a queen on the likeliest square, or else none there.
search place_queens(cover at, board_editor& queens, random_source& random);

/// Finds the solutions of one set of diagonals after another. A set that takes more than `steps_per_set` is
/// put aside, so that it does not hold up the others. What it is given by reference must outlive it.
class set_solver {
public:
    set_solver(const cover& whole, diagonal_sets& sets, double steps_per_set, board_editor& queens,
               random_source& random)
        : whole_(&whole), sets_(&sets), steps_per_set_(steps_per_set), queens_(&queens), random_(&random) {}

    search solve(diagonal_set set);

    /// Gives the undecided sets more and more steps, until at most so many are left.
    search catch_up(std::size_t most_left);

private:
    search fill(diagonal_set set);

    const cover* whole_;
    diagonal_sets* sets_;
    double steps_per_set_;
    board_editor* queens_;
    random_source* random_;
    double steps_for_cuts_ = 0;
    std::vector<diagonal_set> undecided_;
};

}  // namespace nqueens::detail
