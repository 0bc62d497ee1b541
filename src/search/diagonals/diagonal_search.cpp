#include "search/diagonals/diagonal_search.hpp"

#include "model/random.hpp"
#include "search/diagonals/cover.hpp"
#include "search/diagonals/diagonal_sets.hpp"
#include "search/diagonals/prices.hpp"
#include "search/diagonals/relaxation.hpp"

#include <cmath>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace nqueens::detail {
namespace {

/// The factor by which the steps for each undecided set grow.
constexpr double growth_of_steps_per_set = 4;

/// The steps that may go to failed cuts, for each step that goes to placing queens.
constexpr double share_for_failed_cuts = 1.0 / 32;

constexpr double unlimited = std::numeric_limits<double>::infinity();

/// A meet in the middle takes about the square root of the number of sets.
double estimate_for(const cover& at) { return std::ldexp(16.0, static_cast<int>(diagonal_entropy(at) / 2)); }

// NOLINTBEGIN(performance-unnecessary-value-param): a coroutine needs its own.

/// Backtracking, with the relaxation at every node: a queen on the likeliest square, or else none there.
search place_queens(cover at, board_editor& queens, random_source& random) {
    while (true) {
        at.propagate();
        co_yield elements_of(relax(at, thoroughness::brief));
        if (at.is_decided()) break;
        const auto likeliest = likeliest_square(at, random);
        cover with_queen = at;
        with_queen.place(*likeliest);
        co_yield elements_of(place_queens(std::move(with_queen), queens, random));
        at.squares.erase(likeliest);
    }
    if (at.is_dead_end) co_return;
    queens.place(at.queens);
    co_yield queens.current();
}

/// Finds the solutions of one set of diagonals after another. A hard set does not hold up the others.
class set_solver {
public:
    set_solver(const cover& whole, diagonal_sets& sets, double steps_per_set, board_editor& queens,
               random_source& random)
        : whole_(&whole), sets_(&sets), steps_per_set_(steps_per_set), queens_(&queens), random_(&random) {}

    search solve(diagonal_set set) {
        // 1. If even fractions of queens cannot fill the set, find prices that prove it. Such a *cut* often
        //    rules out thousands of other sets too. Where cuts fail, they are tried less often.
        if (steps_for_cuts_ >= 0) {
            const std::uint64_t steps_before = whole_->meter->steps();
            cover pushed = *whole_;
            co_yield elements_of(push_towards(set, pushed));
            if (const prices cut(pushed); !cut.afford(set, pushed)) {
                sets_->add_cut(cut);
                co_return;
            }
            steps_for_cuts_ -= whole_->meter->steps_since(steps_before);
        }

        // 2. Otherwise place queens.
        co_yield elements_of(fill(std::move(set)));
    }

    /// Gives the undecided sets more and more steps, until at most so many are left.
    search catch_up(std::size_t most_left) {
        while (undecided_.size() > most_left) {
            steps_per_set_ *= growth_of_steps_per_set;
            std::vector<diagonal_set> waiting = std::exchange(undecided_, {});
            for (diagonal_set& set : waiting) co_yield elements_of(fill(std::move(set)));
        }
    }

private:
    /// With the set fixed, every line needs exactly one queen. That takes few nodes.
    search fill(diagonal_set set) {
        cover fixed = *whole_;
        fixed.needs = set;
        allowance allowed{steps_per_set_};
        co_yield elements_of(
            within(allowed, place_queens(std::move(fixed), *queens_, *random_), *whole_->meter));
        steps_for_cuts_ += share_for_failed_cuts * (steps_per_set_ - allowed.steps);
        if (allowed.is_spent()) undecided_.push_back(std::move(set));
    }

    const cover* whole_;
    diagonal_sets* sets_;
    double steps_per_set_;
    board_editor* queens_;
    random_source* random_;
    double steps_for_cuts_ = 0;
    std::vector<diagonal_set> undecided_;
};

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace

search by_diagonals(const subproblem& sub, std::uint64_t seed, double& estimate, diagonal_budgets budgets) {
    // 1. Solve the relaxation. If it is infeasible, its prices prove that there is no solution.
    random_source random(seed);
    cover whole(sub.rest, random, sub.meter);
    for (const thoroughness next : {thoroughness::brief, thoroughness::full}) {
        co_yield elements_of(relax(whole, next));
        if (whole.is_dead_end) co_return;
        if (whole.open_rows() <= max_diagonal_search_rows) estimate = estimate_for(whole);
    }
    if (whole.open_rows() > max_diagonal_search_rows) {
        whole = {};
        estimate = unlimited;
        while (true) co_yield pause;  // It has proved nothing, so it must not end.
    }

    // 2. Place queens for a while, which is enough for many puzzles. If the sets of diagonals cannot be
    // listed,
    //    go on to the end.
    const auto square_count = static_cast<double>(whole.squares.size());
    allowance allowed{diagonal_sets::can_list(whole) ? budgets.steps_without_sets * square_count : unlimited};
    co_yield elements_of(within(allowed, place_queens(whole, sub.queens, random), sub.meter));
    if (!allowed.is_spent()) co_return;

    // 3. Find prices under which few sets of diagonals are within the budget.
    cover sharp = whole;
    co_yield elements_of(sharpen(sharp));
    const prices priced(sharp);
    if (priced.budget() < 0) co_return;

    // 4. List those of them that obey the identities, and solve each. Often there is none.
    diagonal_sets sets(whole, priced, budgets.table_room);
    set_solver solver(whole, sets, budgets.steps_per_set * square_count, sub.queens, random);
    for (const std::optional<diagonal_set>& set : sets.list(budgets.first_effort)) {
        co_yield pause;
        if (!set) continue;
        co_yield elements_of(solver.solve(*set));
        co_yield elements_of(solver.catch_up(budgets.most_undecided_sets));
    }
    co_yield elements_of(solver.catch_up(0));
}

}  // namespace nqueens::detail
