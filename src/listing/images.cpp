#include "listing/images.hpp"

#include <nqueens/limits.hpp>

#include "jobs/jobs.hpp"
#include "model/board_editor.hpp"
#include "model/orientation.hpp"
#include "search/route.hpp"

#include <bit>
#include <vector>

namespace nqueens::detail {
namespace {

/// This shard's jobs. Splitting them takes all at once, so where they are countless they are only dealt out.
generator<job> own_jobs(int n, shard part, route& puzzle_route, step_meter& meter) {
    if (part.total > 1 && n <= max_count_size) {
        const auto fork_of = [&](std::span<const square> queens) { return puzzle_route.top_fork(queens); };
        const std::vector<job> share =
            jobs_of_shard(all_centre_jobs(n), part, jobs_per_shard, fork_of, meter);
        co_yield elements_of(share);
        co_return;
    }
    constexpr std::uint64_t steps_per_job = 500;
    for (std::uint64_t index = 0; const job& each : centre_jobs(n)) {
        meter.add(steps_per_job);
        if (index++ % part.total == part.index) co_yield each;
    }
}

/// One orientation for each distinct image of a job with these symmetries.
orientation_set distinct_turns(orientation_set symmetries) {
    constexpr int size = 5;
    constexpr square probe{0, 1};  // Its eight images on a board of that size all differ.
    orientation_set turns = 0;
    std::uint32_t reached = 0;
    for (std::size_t index = 0; index < all_orientations.size(); ++index) {
        const auto bit_after = [&](orientation first) {
            const square at = all_orientations[index].apply(first.apply(probe, size), size);
            return 1U << (at.row * size + at.column);
        };
        if ((reached & bit_after({})) != 0) continue;
        turns = static_cast<orientation_set>(turns | 1U << index);
        for (std::size_t own = 0; own < all_orientations.size(); ++own) {
            if (contains(symmetries, own)) reached |= bit_after(all_orientations[own]);
        }
    }
    return turns;
}

}  // namespace

generator<board> list_by_symmetry(int n, wanted_images wanted, shard part, step_meter& meter) {
    const puzzle empty(n);
    route puzzle_route(empty, meter);
    board_images images;
    board_editor image(n);
    for (const job& each : own_jobs(n, part, puzzle_route, meter)) {
        const orientation_set turns = distinct_turns(each.symmetries);
        for (const board& found : puzzle_route.in_any_order(each.queens)) {
            meter.add(all_orientations.size() * found.size());
            images.load(found);
            if (wanted == wanted_images::canonical) {
                // A symmetry of the job may map this solution onto another of its own.
                if (!std::has_single_bit(each.symmetries) && images.least(each.symmetries) != 0) continue;
                images.write(images.least(every_orientation), image.columns());
                co_yield image.current();
                continue;
            }
            for (unsigned left = turns; left != 0; left &= left - 1) {
                images.write(std::countr_zero(left), image.columns());
                co_yield image.current();
            }
        }
    }
}

}  // namespace nqueens::detail
