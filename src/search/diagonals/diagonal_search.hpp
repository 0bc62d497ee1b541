#pragma once

// The diagonal search decides puzzles whose linear relaxation is infeasible, or only just feasible. A
// solution uses only some of the diagonals. Near the edge of solvable, few such sets are possible at all, and
// each is quick to fill or to refute. So this search chooses the diagonals before it places a queen.
//
// diagonal_search.cpp tells the method in steps, and docs/architecture.md works through an example.
//
//     cover.hpp           the puzzle as lines that need queens
//     relaxation.hpp      fractions of queens, which suggest a weight for each line
//     prices.hpp          what any weights prove, in integers
//     identities.hpp      equations that the diagonals of every solution obey
//     choices.hpp         the diagonals of one direction that suit the prices and the identities
//     diagonal_sets.hpp   the same for both directions together
//     set_solver.hpp      the queens for a set of diagonals, or a proof that it has none

#include "search/combinators.hpp"
#include "search/subproblem.hpp"

#include <cstddef>
#include <cstdint>

namespace nqueens::detail {

/// With more open rows, the search only looks for a proof that the relaxation is infeasible.
inline constexpr std::size_t max_diagonal_search_rows = 64;

/// Tests make these tiny, so that small puzzles reach all of the code.
struct diagonal_budgets {
    /// The entropy of the diagonals, in bits, above which guesses join the search.
    double entropy_for_guesses = 48;

    /// The entropy that a guess leaves.
    double entropy_of_a_guess = 44;

    /// The steps, for each free square, after which a set is first put aside.
    double steps_per_set = 10'000;

    /// When more sets than this have been put aside, each gets more steps.
    std::size_t most_undecided_sets = 256;

    /// The choices that the first round of listing looks at.
    double first_effort = 256;

    /// The most choices in one table. A listing holds at most about five such lists at once, at 40 bytes a
    /// choice, and a guess runs a second listing. So this keeps the search within the manual's 128 MB.
    std::size_t table_room = std::size_t{1} << 18U;
};

/// A search to read only as far as its first solution, since solutions may repeat. Once it can tell how many
/// steps it will need, it writes that to `estimate`. The subproblem and the estimate must outlive the search.
search by_diagonals(const subproblem& sub, std::uint64_t seed, double& estimate,
                    diagonal_budgets budgets = {});

}  // namespace nqueens::detail
