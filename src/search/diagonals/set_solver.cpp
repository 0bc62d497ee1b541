#include "search/diagonals/set_solver.hpp"

#include "search/diagonals/prices.hpp"
#include "search/diagonals/relaxation.hpp"

#include <cstdint>
#include <utility>

namespace nqueens::detail {
namespace {

/// The factor by which the steps for each undecided set grow.
constexpr double growth_of_steps_per_set = 4;

/// The steps that may go to failed cuts, for each step that goes to placing queens.
constexpr double share_for_failed_cuts = 1.0 / 32;

}  // namespace

// NOLINTBEGIN(performance-unnecessary-value-param): a coroutine needs its own.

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

search set_solver::solve(diagonal_set set) {
    // 1. If even fractions of queens cannot fill the set, find prices that prove it. Such a *cut* often rules
    //    out thousands of other sets too. Where cuts fail, they are tried less often.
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

    // 2. Otherwise place queens. Every line now needs exactly one, so that takes few nodes.
    co_yield elements_of(fill(std::move(set)));
}

search set_solver::catch_up(std::size_t most_left) {
    while (undecided_.size() > most_left) {
        steps_per_set_ *= growth_of_steps_per_set;
        std::vector<diagonal_set> waiting = std::exchange(undecided_, {});
        for (diagonal_set& set : waiting) co_yield elements_of(fill(std::move(set)));
    }
}

search set_solver::fill(diagonal_set set) {
    cover fixed = *whole_;
    fixed.needs = set;
    allowance allowed{steps_per_set_};
    const search turns = place_queens(std::move(fixed), *queens_, *random_);
    co_yield elements_of(within(allowed, turns, *whole_->meter));
    steps_for_cuts_ += share_for_failed_cuts * (steps_per_set_ - allowed.steps);
    if (allowed.is_spent()) undecided_.push_back(std::move(set));
}

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace nqueens::detail
