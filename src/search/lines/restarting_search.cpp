#include "search/lines/restarting_search.hpp"

#include "search/lines/matching.hpp"

#include <utility>

namespace nqueens::detail {
namespace {

constexpr int tries_per_round = 4;

}  // namespace

restarting_search::restarting_search(const puzzle& problem, branching rule, std::uint64_t seed,
                                     step_meter& meter, std::size_t exact_rows)
    : meter_(&meter),
      exact_rows_(exact_rows),
      random_(seed),
      position_(problem, meter),
      greedy_(position_, meter),
      rest_(rule, random_.next(), meter) {}

// Each round leaves more rows to the exact search. Once that is the whole puzzle, or as much as fits
// in memory, each round has more patience instead, so that in the end some try runs to completion.
bool restarting_search::find() {
    const std::size_t open_rows = position_.open_count() + position_.placed_count();
    std::size_t rows_to_leave = exact_rows_;
    std::uint64_t dead_ends = patience::of_first_try;
    if (whole_puzzle_loaded_) rest_.forget_dead_ends();
    while (true) {
        for (int tries = 0; tries < tries_per_round; ++tries) {
            const outcome result =
                whole_puzzle_loaded_ ? search_whole_puzzle(dead_ends) : try_once(rows_to_leave, dead_ends);
            if (result != outcome::gave_up) return result == outcome::found;
            if (!std::exchange(matching_checked_, true)) {
                greedy_.restart(0, 0);
                if (!rooks_fit(position_, *meter_)) return false;
            }
        }
        const std::size_t more_rows = rows_to_leave + rows_to_leave / 2 + 1;
        if (!whole_puzzle_loaded_ && rows_to_leave < open_rows && more_rows <= line_search::rows_that_fit) {
            rows_to_leave = more_rows;
        } else {
            dead_ends *= 4;
            if (!whole_puzzle_loaded_) {
                greedy_.restart(0, 0);
                whole_puzzle_loaded_ = rest_.try_load(position_);
            }
        }
    }
}

outcome restarting_search::try_once(std::size_t rows_to_leave, std::uint64_t dead_ends) {
    patience left(dead_ends);
    greedy_.restart(rows_to_leave, random_.next());
    while (true) {
        if (const outcome started = greedy_.next(left); started != outcome::found) return started;
        rest_.load(position_);
        whole_puzzle_loaded_ = position_.placed_count() == 0;
        const outcome result = rest_.next(left);
        if (result != outcome::exhausted || whole_puzzle_loaded_) return result;
        // Loading the next start costs about as much as a dead end for each row.
        if (!left.spend(rows_to_leave)) return outcome::gave_up;
    }
}

outcome restarting_search::search_whole_puzzle(std::uint64_t dead_ends) {
    patience left(dead_ends);
    rest_.restart();
    return rest_.next(left);
}

void restarting_search::write(board_editor& queens) const noexcept {
    for (std::size_t index = 0; index < position_.placed_count(); ++index)
        queens.place(position_.placed(index));
    for (const square queen : rest_.queens()) queens.place(queen);
}

}  // namespace nqueens::detail
