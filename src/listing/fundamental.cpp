// One board of each class under rotation and reflection: the least in dictionary order, its canonical one.

#include <nqueens/limits.hpp>
#include <nqueens/symmetry.hpp>

#include "listing/listing_jobs.hpp"
#include "listing/listings.hpp"
#include "model/board_editor.hpp"
#include "model/orientation.hpp"
#include "search/route/route.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace nqueens::detail {
namespace {

/// Each job of an empty board has classes of its own, so it is enough to turn its solutions round.
generator<board> canonical_images(const puzzle& empty, shard own, step_meter& meter) {
    route router(empty, meter);
    board_images images;
    board_editor image(empty.size());
    for (const job& each : jobs_in_any_order(router, own)) {
        for (const board& found : boards_of(router.in_any_order(each.queens), meter)) {
            images.load(found);
            // A symmetry of the job may map this solution onto another of its own.
            if (!std::has_single_bit(each.symmetries) && images.least(each.symmetries) != 0) continue;
            images.write(images.least(every_orientation), image.columns());
            co_yield image.current();
        }
    }
}

/// A canonical board has no queen on an edge that is nearer to a corner than its top queen.
puzzle with_top_queen(int n, int column) {
    if (n == 0) return puzzle(0);
    puzzle problem(n, {{0, column}});
    for (int near = 0; near < column; ++near) {
        for (const orientation side : all_orientations) problem.block(side.apply({0, near}, n));
    }
    return problem;
}

/// Solutions that include every canonical one, and start with one.
generator<board> candidates(const puzzle& empty, const search_options& options, step_meter& meter) {
    if (options.order == order::lexicographic) {
        const int first = options.after && empty.size() > 0 ? (*options.after)[0] : 0;
        for (int column = first; 2 * column < std::max(empty.size(), 1); ++column) {
            const puzzle narrowed = with_top_queen(empty.size(), column);
            co_yield elements_of(every_solution(narrowed, options, meter));
        }
    } else if (options.shard.index == 0) {
        board first = canonical(*every_solution(empty, options, meter).begin());
        route router(empty, meter);
        search outward = router.outward_from(std::move(first));
        co_yield elements_of(boards_of(std::move(outward), meter));
    }
}

}  // namespace

generator<board> every_class(const puzzle& empty, const search_options& options, step_meter& meter) {
    if (options.order == order::any && empty.size() <= max_shard_rows) {
        co_yield elements_of(canonical_images(empty, options.shard, meter));
        co_return;
    }
    for (board_images images; const board& candidate : candidates(empty, options, meter)) {
        meter.add(candidate.size());
        images.load(candidate);
        if (images.least(every_orientation) == 0) co_yield candidate;
    }
}

}  // namespace nqueens::detail
