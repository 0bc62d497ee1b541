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

#include "jobs/jobs.hpp"
#include "listing/listing_jobs.hpp"
#include "listing/listings.hpp"
#include "model/attacked_lines.hpp"
#include "model/board_editor.hpp"
#include "model/givens.hpp"
#include "model/orientation.hpp"
#include "search/route/route.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

namespace nqueens::detail {
namespace {

/// A board that is easy to find, and that belongs to this shard in dictionary order.
std::optional<board> easy_board(route& router, shard own, bool must_be_canonical) {
    for (const job& each : jobs_in_dictionary_order(router, own)) {
        std::optional<board> found = router.easy_solution(each.queens);
        if (!found) continue;
        if (must_be_canonical) found = canonical(*found);
        const auto is_on_board = [&](square queen) { return (*found)[queen.row] == queen.column; };
        if (std::ranges::all_of(each.queens, is_on_board)) return found;
    }
    return std::nullopt;
}

/// The next boards differ from a solution in about this many last rows.
constexpr int last_rows = 14;

/// Above this size, to choose a rotation takes longer than it saves.
constexpr int largest_board_to_rotate = 4000;

/// The free squares that a solution has once the queens of its last rows are lifted.
int room_in_last_rows(const board& solution) {
    const int n = static_cast<int>(solution.size());
    attacked_diagonals diagonals(n);
    for (int row = 0; row < n - last_rows; ++row) diagonals.add({row, solution[row]});
    int room = 0;
    for (int row = n - last_rows; row < n; ++row) {
        for (int other = n - last_rows; other < n; ++other)
            room += diagonals.attack({row, solution[other]}) ? 0 : 1;
    }
    return room;
}

/// The more room the last rows have, the sooner the next boards come. Without this choice, the pages of an
/// empty board take over twice as long on average, and at some sizes twenty times.
board roomiest_rotation(const board& solution) {
    board best;
    int most_room = -1;
    board_images images;
    images.load(solution);
    board_editor image(static_cast<int>(solution.size()));
    for (std::size_t index = 0; index < all_orientations.size(); ++index) {
        if (all_orientations[index].mirrored) continue;
        images.write(index, image.columns());
        if (const int room = room_in_last_rows(image.current()); room > most_room) {
            most_room = room;
            best = image.current();
        }
    }
    return best;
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
    const bool has_every_rotation =
        is_empty_board(problem) && (options.shard.total == 1 || !can_be_cut(problem));
    if (has_every_rotation && problem.size() <= largest_board_to_rotate) start = roomiest_rotation(*start);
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
