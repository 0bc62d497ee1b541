#pragma once

// The route decides which engines search a puzzle, for listing and for counting. Each engine is a hundred
// times as fast as the others on some puzzles, so the route measures them. It measures steps and never time,
// so its choices are the same on every machine.
//
//     route.cpp            where each of the following starts
//     survey.cpp           estimates of what each engine would take
//     any_order.cpp        a first solution, and then the others
//     dictionary.cpp       dictionary order
//     dictionary_walk.cpp  the same after a given board, and on a large board
//     random_draws.cpp     random solutions
//     large_boards.cpp     boards that are too large to hold all their free squares
//     neighbours.cpp       further solutions near the known ones, while an engine stalls
//     favourite.cpp        the engine for a search that will run to its end

#include <nqueens/board.hpp>
#include <nqueens/puzzle.hpp>
#include <nqueens/square.hpp>

#include "search/combinators.hpp"
#include "search/fork.hpp"
#include "search/route/favourite.hpp"
#include "search/step_meter.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace nqueens::detail {

/// The puzzle and the meter must outlive the route, and the route must outlive its searches. The searches all
/// write to one board, so only one may be in use at a time. Further queens must stand on free squares, and
/// are allowed only if the puzzle has at most `max_shard_rows` open rows.
class route {
public:
    route(const puzzle& problem, step_meter& meter);
    route(const route&) = delete;
    route& operator=(const route&) = delete;
    ~route();

    [[nodiscard]] const puzzle& problem() const noexcept { return *problem_; }
    [[nodiscard]] step_meter& meter() const noexcept { return *meter_; }

    /// Whether the puzzle is already known to have no solution.
    [[nodiscard]] bool is_refuted() const noexcept { return state_ == nullptr; }

    /// The solutions that contain these further queens.
    search in_any_order(std::span<const square> queens = {});

    /// The same for queens that fill the topmost open rows. `after` must outlive the search.
    search in_dictionary_order(std::span<const square> prefix, const std::optional<board>& after);

    /// One solution with these further queens, as quickly as possible.
    std::optional<board> easy_solution(std::span<const square> queens = {});

    /// For a large empty board: every solution, starting with this one.
    search outward_from(board first);

    /// Endless solutions, each about as likely as the others.
    search at_random(std::uint64_t seed);

    /// The fork of the topmost open row.
    fork top_fork(std::span<const square> queens);

    /// Nothing if the puzzle is too large to hold whole, or if a short search shows that it has no solution.
    std::optional<favourite> find_favourite();

private:
    struct state;

    const puzzle* problem_;
    step_meter* meter_;
    std::unique_ptr<state> state_;  // Null once the puzzle is known to have no solution.
};

}  // namespace nqueens::detail
