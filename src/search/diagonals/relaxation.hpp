#pragma once

// The linear relaxation lets a square hold a fraction of a queen. Solving it gives the weights for
// prices.hpp.
//
// Each line has a weight, and a square holds 2 to the power of the sum of its four weights. An optional line
// is also empty to the extent of 2 to the power of its own weight. A *sweep* corrects the weights of one
// direction after another, so that each line adds up to 1 (iterative scaling). The fractions tend to the most
// even placement, which is a guess at how likely each square is. If no placement exists, the weights run
// away, and the budget of their prices soon falls below 0.

#include "model/random.hpp"
#include "search/combinators.hpp"
#include "search/diagonals/cover.hpp"

#include <cstdint>
#include <vector>

namespace nqueens::detail {

// The three searches here yield only pauses.

/// A `full` relaxation goes on until the weights have settled. A `brief` one adjusts them to a small change.
enum class thoroughness : std::uint8_t { brief, full };

/// Improves the weights, and rules out whatever their prices show to be in no solution.
search relax(cover& at, thoroughness wanted);

/// Changes settled weights so that far fewer sets of diagonals are within the budget.
search sharpen(cover& at);

/// Changes settled weights so that this set is over the budget, if the relaxation has no solution with it.
search push_towards(const diagonal_set& set, cover& at);

/// The logarithm to base 2 of the number of likely sets of diagonals, by the weights that `relax` leaves.
double diagonal_entropy(const cover& at);

/// The square that holds the greatest fraction of a queen, give or take some luck.
std::vector<cover::four_lines>::const_iterator likeliest_square(const cover& at, random_source& random);

}  // namespace nqueens::detail
