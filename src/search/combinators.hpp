#pragma once

// A search is a generator of turns. Each turn brings some solutions, or none, so that a caller can switch
// between searches even while they find nothing. Every engine that lists boards is a search, and the
// functions here combine searches into new ones.
//
// Copies of a generator share their place. So after one function has read some turns of a search, another can
// continue with the rest.

#include <nqueens/board.hpp>
#include <nqueens/generator.hpp>

#include "search/step_meter.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace nqueens::detail {

/// What a search yields: one solution, a batch of solutions, or none, which is a pause. A batch passes
/// through the functions below as cheaply as one board does. A turn is valid until its search is resumed. A
/// batch must be read to its end before any other search of the puzzle is resumed, because they all write to
/// one board.
struct turn {
    turn() = default;
    turn(const board& found) noexcept : size(1), solution(&found) {}
    turn(std::size_t count, const generator<board>& boards, const board& written) noexcept
        : size(count), solution(&written), batch(&boards) {}

    [[nodiscard]] bool is_pause() const noexcept { return size == 0; }

    std::size_t size = 0;                     ///< The number of solutions.
    const board* solution = nullptr;          ///< A batch writes its solutions here, one after another.
    const generator<board>* batch = nullptr;  ///< A batch reports each of its boards to the meter.
};

inline constexpr turn pause;

/// A search ends only when it has proved that no further solution exists. An engine's turn takes about a
/// millisecond at most.
using search = generator<turn>;

/// The solutions of a search, one at a time, without the pauses.
generator<board> boards_of(search turns, step_meter& meter);

/// Runs a search until its next solution. Returns false if the search ends first.
bool finds_one(search turns, step_meter& meter);

/// The same turns without the unwanted solutions. A batch keeps its `size`, which is then an upper bound.
search only(std::function<bool(const board&)> is_wanted, search turns);

/// A budget of steps. Each solution adds `per_board` steps to it.
struct allowance {
    [[nodiscard]] bool is_spent() const noexcept { return steps <= 0; }

    double steps = 0;
    double per_board = 0;
    bool has_found = false;  ///< Whether the latest call of `within` has yielded a solution.
};

/// The turns of a search, until the allowance is spent. If it ends with steps to spare, the search is
/// complete.
search within(allowance& allowed, search turns, step_meter& meter);

/// A search that takes part in a race.
struct runner {
    search turns;
    double estimate = 0;      ///< The steps that its whole search would take.
    double delay = 0;         ///< Added to `steps_waited`, so that the runner starts later than the others.
    double steps_waited = 0;  ///< The steps that it has taken since its last solution.

    /// If the search learns as it goes, it keeps a better estimate here.
    const double* revised_estimate = nullptr;
};

/// The turns of all the runners, until one of them ends. The next turn goes to the runner that has taken the
/// fewest steps since its last solution, weighted by the square root of its estimate. So a runner with four
/// times the least estimate gets half as many steps. A clear favourite loses little time, and a wrong
/// estimate costs only a small factor.
search race(std::vector<runner> runners, step_meter& meter);

}  // namespace nqueens::detail
