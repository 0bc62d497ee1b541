#include "search/route/neighbours.hpp"

#include "model/attacked_lines.hpp"
#include "model/random.hpp"
#include "search/lines/bitboard_squares.hpp"
#include "search/lines/line_search.hpp"
#include "search/route/board_set.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace nqueens::detail {
namespace {

/// What is left of a remainder when most queens of one solution are fixed.
struct neighbourhood {
    std::vector<square> fixed;
    remainder rest;
};

/// Finds boards near the known ones. It repeats boards, and it never ends.
class neighbour_search {
public:
    neighbour_search(const subproblem& sub, const board_set& known)
        : sub_(&sub),
          known_(&known),
          whole_(sub.rest, branching::random, 0, sub.meter),
          attacked_(static_cast<std::size_t>(sub.rest.size)) {}

    /// The steps that the line search would take to find every solution.
    double estimate() { return whole_.estimate(tuned::survey_descents); }

    /// The reader must add each new board to the known ones, before anything else is added.
    search turns() {
        board_editor& queens = sub_->queens;
        step_meter& meter = sub_->meter;
        while (true) {
            // 1. Pick a known board, and fix its queens in all but the loosest rows.
            const std::uint64_t steps_before = meter.steps();
            std::size_t origin = random_.below(known_->size());
            const neighbourhood near = around(known_->write(origin, queens));
            exact_search lines(make_bitboard_squares(near.rest, meter), branching::random, random_.next(),
                               meter);

            // 2. Stay there until as many steps have passed as step 1 took.
            const std::uint64_t leave_at = meter.steps() + (meter.steps() - steps_before);
            do {
                // 3. Backtrack from the latest board until new boards stop coming. Ties are broken at random,
                //    so each `retrace` leaves different rows for last.
                lines.retrace(known_->write(origin, queens));
                patience left(tuned::dead_ends_per_neighbour);
                while (lines.next(left) == outcome::found) {
                    queens.place(near.fixed);
                    queens.place(lines.queens());
                    if (!known_->contains(queens.current())) {
                        origin = known_->size();
                        left = patience(tuned::dead_ends_per_neighbour);
                        co_yield queens.current();
                    }
                }
                co_yield pause;
            } while (meter.steps() < leave_at);
        }
    }

private:
    /// Leaves open as many rows as bitboards can hold, since those are three times as fast as lists.
    neighbourhood around(const board& solution) {
        const remainder& all = sub_->rest;
        if (all.rows.size() <= max_bitboard_rows) return {{}, all};

        whole_.retrace(solution);
        const std::span<const square> fixed = whole_.queens().first(all.rows.size() - max_bitboard_rows);
        neighbourhood near{{fixed.begin(), fixed.end()}, {all.size, {}, {}, {}}};
        for (const square queen : whole_.queens().last(max_bitboard_rows)) {
            near.rest.rows.push_back(queen.row);
            near.rest.columns.push_back(queen.column);
        }
        std::ranges::sort(near.rest.rows);
        std::ranges::sort(near.rest.columns);

        for (const square queen : fixed) attacked_.add(queen);
        for (const int row : near.rest.rows) {
            const auto in_row = std::ranges::equal_range(all.squares, row, {}, &square::row);
            sub_->meter.add(steps_per_probe * in_row.size());
            for (const square at : in_row) {
                if (!attacked_.attack(at)) near.rest.squares.push_back(at);
            }
        }
        for (const square queen : fixed) attacked_.remove(queen);
        return near;
    }

    const subproblem* sub_;
    const board_set* known_;
    exact_search whole_;
    attacked_lines attacked_;  // Empty between calls. It is kept because a huge board makes it large.
    random_source random_{0};
};

/// Decides which boards of the three searches are yielded, and limits the steps of the incomplete ones.
class referee {
public:
    referee(const complete_search& complete, board_set& known, double complete_steps, step_meter& meter)
        : complete_(&complete), known_(&known), complete_steps_(complete_steps), meter_(&meter) {}

    search complete_turns() {
        const auto is_new = [this](const board& found) {
            const bool was_yielded = yielded_early_ > 0 && known_->contains(found);
            yielded_early_ -= was_yielded ? 1 : 0;
            return !was_yielded;
        };
        return only(is_new, complete_->turns);
    }

    /// Ends when the set of known boards is full.
    search incomplete_turns(search turns) {  // NOLINT(performance-*): a coroutine needs its own copy.
        while (!known_->is_full()) {
            const std::uint64_t steps_before = meter_->steps();
            const turn found = has_steps_left() ? turns.next().value_or(pause) : pause;
            incomplete_steps_ += meter_->steps_since(steps_before);

            const bool is_new = !found.is_pause() && known_->insert(*found.solution) &&
                                !complete_->has_passed(*found.solution);
            yielded_early_ += is_new ? 1 : 0;
            co_yield is_new ? found : pause;
        }
    }

private:
    /// The incomplete searches only add to the time of a full listing, so they get a small share of that.
    [[nodiscard]] bool has_steps_left() const noexcept {
        const double listing_steps = std::max(complete_steps_, meter_->steps_since(first_step_));
        return incomplete_steps_ < tuned::share_for_neighbours * listing_steps;
    }

    const complete_search* complete_;
    board_set* known_;
    double complete_steps_;
    step_meter* meter_;
    std::uint64_t first_step_ = meter_->steps();
    double incomplete_steps_ = 0;
    std::size_t yielded_early_ = 0;  // Boards in the set that the complete search has yet to reach.
};

}  // namespace

complete_search complete_by_lines(exact_search& lines, board_editor& queens) {
    return {by_lines(lines, queens), [&lines](const board& solution) { return lines.has_passed(solution); }};
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a coroutine needs its own copies.
search with_neighbours(const subproblem& sub, complete_search complete, std::vector<square> start,
                       std::size_t max_bytes) {
    // 1. The complete search runs alone while boards come quickly. An easy puzzle never gets past this step.
    allowance allowed{steps_to_set_out(sub), tuned::steps_per_easy_board};
    co_yield elements_of(within(allowed, complete.turns, sub.meter));
    if (!allowed.is_spent()) co_return;

    // 2. All three race, until the complete search ends or the set is full.
    board_set known(sub.rest, max_bytes);
    sub.queens.place(start);
    known.insert(sub.queens.current());
    neighbour_search neighbours(sub, known);
    referee judge(complete, known, std::min(complete.steps, neighbours.estimate()), sub.meter);
    const search complete_turns = judge.complete_turns();

    std::vector<runner> runners;
    runners.push_back({complete_turns, tuned::guides_estimate});
    runners.push_back({judge.incomplete_turns(neighbours.turns()), tuned::guides_estimate});
    runners.push_back(beliefs_runner(judge.incomplete_turns(by_beliefs(sub, 1)), sub));
    co_yield elements_of(race(std::move(runners), sub.meter));

    // 3. If the set is full, the complete search goes on alone.
    co_yield elements_of(complete_turns);
}

}  // namespace nqueens::detail
