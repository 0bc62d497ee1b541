#pragma once

// The route decides which engines search a puzzle, for listing and for counting. Each engine is a hundred
// times as fast as the others on some puzzles, so the route measures them. It measures steps and never time,
// so its choices are the same on every machine.
//
//     search.hpp             what a search is, and the functions that combine searches
//     route/survey.cpp       estimates of what each engine would take
//     route/any_order.cpp    a first solution, and then the others
//     route/dictionary.cpp   dictionary order
//     route/plan.cpp         the engine for a count, and how its search is cut into jobs
//     route/route.cpp        where those start, and large boards

#include <nqueens/board.hpp>
#include <nqueens/puzzle.hpp>
#include <nqueens/square.hpp>

#include "search/column_deal.hpp"
#include "search/combinators.hpp"
#include "search/restriction.hpp"
#include "search/step_meter.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace nqueens::detail {

/// Splits the solutions that contain some queens: each of them has a queen on exactly one of these squares.
/// Without open rows, there is nothing to split.
struct fork {
    std::size_t open_rows = 0;
    std::vector<square> squares = {};
};

using fork_function = std::function<fork(std::span<const square> queens)>;

/// Counts the selected solutions. It belongs to one thread. Only a plan that has a `deal` takes blocked
/// squares.
using count_function = std::function<std::uint64_t(const restriction&)>;

/// The engine that suits a whole search, and how to cut that search into jobs.
struct plan {
    double steps = 0;  ///< An estimate.
    fork_function fork_of;
    /// Any thread may call this. The counter reports its work to that thread's meter.
    std::function<count_function(step_meter&)> make_counter;
    /// If there is one, a count is cut with this and not with `fork_of`.
    std::optional<column_deal> deal = std::nullopt;
};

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

    /// The solutions that contain these further queens.
    search in_any_order(std::span<const square> queens = {});

    /// The same for queens that fill the topmost open rows. `after` must outlive the search.
    search in_dictionary_order(std::span<const square> prefix, const std::optional<board>& after);

    /// For a large empty board: every solution, starting with this one.
    search outward_from(board first);

    /// Endless solutions, each from a fresh random search.
    search at_random(std::uint64_t seed);

    /// The fork of the topmost open row.
    fork top_fork(std::span<const square> queens);

    /// Made at the first call.
    const plan& best_plan();

private:
    struct state;

    const puzzle* problem_;
    step_meter* meter_;
    std::unique_ptr<state> state_;  // Null once the puzzle is known to have no solution.
    std::optional<plan> plan_;
};

}  // namespace nqueens::detail
