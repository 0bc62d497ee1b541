// Dictionary order is slow on a large board only because it starts in a corner, where solutions are scarce.
// From a typical solution, the next ones are close. So the resumable order starts at such a board, runs to
// the end, and wraps round:
//
//     first board ........ start ........ last board
//     [ second part ......)[ first part ...........]
//
// Each page finds the start again. The last board shown then tells which part the listing is in, and where.

#include <nqueens/limits.hpp>
#include <nqueens/symmetry.hpp>

#include "jobs/job.hpp"
#include "listing/listing_jobs.hpp"
#include "listing/listings.hpp"
#include "model/board_editor.hpp"
#include "search/route/route.hpp"
#include "search/slides/sliding_board.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

namespace nqueens::detail {
namespace {

/// Above this size, a board without blocked squares is not mixed, because a sweep takes longer than a page.
constexpr int largest_board_to_mix = 4000;

/// The solution after a sweep of random moves, which leave the job's queens alone.
///
/// A search tends to leave the worst columns to the last rows, and the next boards are then far away. Without
/// the moves, a page of an empty board of n = 65 to 128 takes 15 times as long on average. With a blocked
/// band or centre, some pages take over 20 s instead of a few milliseconds.
board typical(const board& solution, const job& source, const route& router) {
    const puzzle& problem = router.problem();
    if (problem.size() > largest_board_to_mix && problem.blocked().empty()) return solution;
    board_editor queens(problem.size());
    std::ranges::copy(solution, queens.columns().begin());
    sliding_board slides(problem, 0, router.meter());
    slides.hold_still(source.queens);
    slides.mix(queens, 1);
    return queens.current();
}

/// A board that is easy to find, and that belongs to this shard in dictionary order.
std::optional<board> easy_board(route& router, shard own, bool must_be_canonical) {
    for (const job& each : jobs_in_dictionary_order(router, own)) {
        std::optional<board> found = router.easy_solution(each.queens);
        if (!found) continue;
        found = typical(*found, each, router);
        if (must_be_canonical) found = canonical(*found);
        const auto is_on_board = [&](square queen) { return (*found)[queen.row] == queen.column; };
        if (std::ranges::all_of(each.queens, is_on_board)) return found;
    }
    return std::nullopt;
}

/// Starts a listing in dictionary order.
using sorted_listing = std::function<generator<board>(const search_options& options)>;

// NOLINTBEGIN(performance-unnecessary-value-param): a coroutine needs its own.

/// The listing in dictionary order, wrapped round at `start`, which must be one of its boards.
generator<board> wrapped_at(board start, sorted_listing sorted, search_options options, step_meter& meter) {
    options.order = order::lexicographic;
    if (!options.after) {
        co_yield start;
        meter.add_board();
        options.after = start;
    }
    if (*options.after >= start) {
        co_yield elements_of(sorted(options));
        options.after.reset();
    }
    for (const board& found : sorted(options)) {
        if (found >= start) break;
        co_yield found;
    }
}

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace

generator<board> every_solution_resumably(const puzzle& problem, const search_options& options,
                                          step_meter& meter) {
    route router(problem, meter);
    std::optional<board> start = easy_board(router, options.shard, false);
    if (!start) co_return;
    const sorted_listing solutions = std::bind_front(every_solution_sorted, std::ref(router));
    co_yield elements_of(wrapped_at(std::move(*start), solutions, options, meter));
}

generator<board> every_class_resumably(const puzzle& empty, const search_options& options,
                                       step_meter& meter) {
    search_options sorted = options;
    sorted.order = order::lexicographic;
    if (empty.size() > max_shard_rows) {
        if (std::exchange(sorted.shard, {}).index != 0) co_return;  // The first shard does all the work.
    }

    // The canonical boards begin with those that have a queen in the corner, and are cut into jobs by their
    // top queen. Only a shard among many thousands can lack such a board.
    const puzzle cornered(empty.size(), {square{0, 0}});
    route router(cornered, meter);
    std::optional<board> start = easy_board(router, sorted.shard, true);
    const sorted_listing classes = [&](const search_options& from) {
        return every_class(empty, from, meter);
    };
    if (start) {
        co_yield elements_of(wrapped_at(std::move(*start), classes, sorted, meter));
    } else {
        co_yield elements_of(classes(sorted));
    }
}

}  // namespace nqueens::detail
