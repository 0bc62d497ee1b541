// The line search alone and guided by beliefs, as searches.

#include "search/lines/line_search.hpp"

#include "search/lines/guides/beliefs.hpp"
#include "search/lines/listed_squares.hpp"

#include <memory>
#include <utility>

namespace nqueens::detail {
namespace {

/// What the line search has come to, short of its end.
turn turn_for(outcome result, const exact_search& lines, board_editor& queens) {
    if (result != outcome::found) return pause;
    queens.place(lines.queens());
    return queens.current();
}

}  // namespace

search by_lines(exact_search& lines, board_editor& queens) {
    while (true) {
        patience left(tuned::dead_ends_per_try);
        const outcome result = lines.next(left);
        if (result == outcome::exhausted) co_return;
        co_yield turn_for(result, lines, queens);
    }
}

search by_lines(const subproblem& sub) {
    exact_search lines(sub.rest, branching::tightest_crossing, 0, sub.meter);
    co_yield elements_of(by_lines(lines, sub.queens));
}

search by_beliefs(const subproblem& sub, std::uint64_t seed) {
    auto squares = std::make_unique<listed_squares>(sub.rest, sub.meter);
    belief_guide beliefs(*squares, seed, sub.meter);
    exact_search lines(std::move(squares), branching::random, seed, sub.meter);
    const exact_search::guide ask = [&] { return beliefs.advise(); };
    // Each try has one turn more than the last, so that in the end one runs to completion.
    for (std::size_t most_turns = sub.rest.rows.size() + tuned::turns_per_belief_try;; ++most_turns) {
        outcome result = outcome::out_of_patience;
        for (std::size_t turns = 0; turns < most_turns && result != outcome::found; ++turns) {
            patience once(1);
            result = lines.next(once, ask);
            if (result == outcome::exhausted) co_return;
            co_yield turn_for(result, lines, sub.queens);
        }
        lines.restart();
        beliefs.restart();
    }
}

double steps_to_set_out(const subproblem& sub) {
    return tuned::steps_to_set_out_per_square * static_cast<double>(sub.rest.squares.size());
}

runner beliefs_runner(search beliefs, const subproblem& sub) {
    return {std::move(beliefs), tuned::guides_estimate, tuned::beliefs_delay * steps_to_set_out(sub)};
}

}  // namespace nqueens::detail
