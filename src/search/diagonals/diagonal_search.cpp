#include "search/diagonals/diagonal_search.hpp"

#include "model/random.hpp"
#include "search/diagonals/cover.hpp"
#include "search/diagonals/diagonal_sets.hpp"
#include "search/diagonals/prices.hpp"
#include "search/diagonals/relaxation.hpp"
#include "search/diagonals/set_solver.hpp"
#include "search/tuning.hpp"

#include <cmath>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace nqueens::detail {
namespace {

/// The steps for one guess, as a multiple of those for one set.
constexpr double sets_per_guess = 6;

/// Between two relaxations, a guess settles one diagonal for each so many bits of entropy that it must lose.
constexpr double bits_per_guessed_diagonal = 4;

/// The estimate for a large puzzle that a brief relaxation has not refuted. It gives the search a quarter of
/// the steps of the beliefs. With half, `staircase_1000` takes 1.2 times as long.
constexpr double late_proof_estimate = 16 * tuned::guides_estimate;

/// A meet in the middle takes about the square root of the number of sets.
double steps_to_list_sets(const cover& at) {
    return std::ldexp(16.0, static_cast<int>(diagonal_entropy(at) / 2));
}

/// The complete search of a cover whose weights have settled.
search by_sets(const cover& whole, board_editor& queens, random_source& random, diagonal_budgets budgets) {
    // 1. A full board, or one with too many diagonals to list, is left to backtracking.
    if (!diagonal_sets::can_list(whole)) {
        co_yield elements_of(place_queens(whole, queens, random));
        co_return;
    }

    // 2. Find prices under which few sets of diagonals are within the budget.
    cover sharp = whole;
    co_yield elements_of(sharpen(sharp));
    const prices priced(sharp);
    if (priced.budget() < 0) co_return;

    // 3. List those of them that obey the identities. Often there is none.
    diagonal_sets sets(whole, priced, budgets.table_room);
    const double steps_per_set = budgets.steps_per_set * static_cast<double>(whole.squares.size());
    set_solver solver(whole, sets, steps_per_set, queens, random);
    for (const std::optional<diagonal_set>& set : sets.list(budgets.first_effort)) {
        co_yield pause;
        if (!set) continue;

        // 4. Fill each set with queens, or refute it.
        co_yield elements_of(solver.solve(*set));
        co_yield elements_of(solver.catch_up(budgets.most_undecided_sets));
    }
    co_yield elements_of(solver.catch_up(0));
}

/// Settles a random diagonal, if it is optional. The odds are the square of the relaxation's, which favours
/// the sets with many solutions.
void guess_diagonal(cover& at, random_source& random) {
    const std::size_t line =
        at.starts[cover::rising] + random.below(at.line_count() - at.starts[cover::rising]);
    if (at.needs[line] != need::optional) return;
    const float empty = power_of(at.weights[line]);
    const float used = 1 - empty;
    const float draw = static_cast<float>(random.below(1024)) / 1024;
    at.needs[line] = draw * (empty * empty + used * used) < empty * empty ? need::closed : need::required;
}

/// Where the sets are many, the cheap ones seldom obey the identities. So this guesses some diagonals, and
/// lists the sets that are left, again and again. It never ends.
search by_guesses(const cover& whole, board_editor& queens, random_source& random, diagonal_budgets budgets) {
    while (true) {
        cover guess = whole;
        while (!guess.is_decided() && diagonal_entropy(guess) > budgets.entropy_of_a_guess) {
            const double excess = diagonal_entropy(guess) - budgets.entropy_of_a_guess;
            for (int left = static_cast<int>(excess / bits_per_guessed_diagonal); left >= 0; --left)
                guess_diagonal(guess, random);
            guess.propagate();
            co_yield elements_of(relax(guess, thoroughness::brief));
        }
        co_yield elements_of(relax(guess, thoroughness::full));
        allowance allowed{sets_per_guess * budgets.steps_per_set * static_cast<double>(whole.squares.size())};
        co_yield elements_of(within(allowed, by_sets(guess, queens, random, budgets), *whole.meter));
        co_yield pause;
    }
}

}  // namespace

search by_diagonals(const subproblem& sub, std::uint64_t seed, double& estimate, diagonal_budgets budgets) {
    // 1. Solve the relaxation. If it is infeasible, its prices prove that there is no solution.
    random_source random(seed);
    cover whole(sub.rest, random, sub.meter);
    for (const thoroughness next : {thoroughness::brief, thoroughness::full}) {
        co_yield elements_of(relax(whole, next));
        if (whole.is_dead_end) co_return;
        estimate =
            whole.open_rows() <= max_diagonal_search_rows ? steps_to_list_sets(whole) : late_proof_estimate;
    }

    // 2. On a large puzzle, that is all. It has proved nothing, so it must not end.
    if (whole.open_rows() > max_diagonal_search_rows) {
        whole = {};
        estimate = std::numeric_limits<double>::infinity();
        while (true) co_yield pause;
    }

    // 3. Go through all sets of diagonals. If they are many, guesses may find a solution sooner.
    std::vector<runner> runners;
    runners.push_back({by_sets(whole, sub.queens, random, budgets)});
    if (diagonal_entropy(whole) > budgets.entropy_for_guesses)
        runners.push_back({by_guesses(whole, sub.queens, random, budgets)});
    co_yield elements_of(race(std::move(runners), sub.meter));
}

}  // namespace nqueens::detail
