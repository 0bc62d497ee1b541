// A listing is its jobs, one after another. A job of an empty board stands for up to eight, so only an eighth
// is searched, and the other solutions are images of those found.

#include "listing/listing_jobs.hpp"
#include "listing/listings.hpp"
#include "model/board_editor.hpp"
#include "model/orientation.hpp"
#include "search/route/route.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace nqueens::detail {
namespace {

/// One orientation, by its index, for each distinct image of a job with these symmetries.
std::array<std::uint8_t, all_orientations.size()> distinct_images(orientation_set symmetries) {
    constexpr int size = 5;
    constexpr square probe{0, 1};  // Its eight images on a board of that size all differ.
    std::array<std::uint8_t, all_orientations.size()> indices{};
    std::size_t count = 0;
    std::uint32_t reached = 0;
    for (std::size_t index = 0; index < all_orientations.size(); ++index) {
        const auto bit_after = [&](orientation first) {
            const square at = all_orientations[index].apply(first.apply(probe, size), size);
            return 1U << (at.row * size + at.column);
        };
        if ((reached & bit_after({})) != 0) continue;
        indices[count++] = static_cast<std::uint8_t>(index);
        for (std::size_t own = 0; own < all_orientations.size(); ++own) {
            if (contains(symmetries, own)) reached |= bit_after(all_orientations[own]);
        }
    }
    return indices;
}

/// Each of the job's solutions, as all the boards that it stands for.
// NOLINTNEXTLINE(performance-unnecessary-value-param): the frame needs its own.
generator<board> with_images(const job& source, generator<board> solutions, std::span<board_editor> images,
                             step_meter& meter) {
    const std::array indices = distinct_images(source.symmetries);
    const std::span<const std::uint8_t> used(indices.data(), source.weight());
    std::array<int*, all_orientations.size()> columns{};
    std::ranges::transform(images, columns.begin(),
                           [](board_editor& image) { return image.columns().data(); });
    for (const board& found : solutions) {
        board_images::write_all(found, columns);
        for (const std::size_t index : used) {
            co_yield images[index].current();
            meter.add_board();
        }
    }
}

}  // namespace

generator<board> every_solution_sorted(route& router, const search_options& options) {
    for (const job& each : jobs_in_dictionary_order(router, options.shard)) {
        search sorted = router.in_dictionary_order(each.queens, options.after);
        co_yield elements_of(boards_of(std::move(sorted), router.meter()));
    }
}

generator<board> every_solution(const puzzle& problem, const search_options& options, step_meter& meter) {
    route router(problem, meter);
    if (options.order == order::lexicographic) {
        co_yield elements_of(every_solution_sorted(router, options));
        co_return;
    }
    std::vector<board_editor> images;
    for (const job& each : jobs_in_any_order(router, options.shard)) {
        generator<board> found = boards_of(router.in_any_order(each.queens), meter);
        if (each.weight() > 1) {
            if (images.empty()) images.assign(all_orientations.size(), board_editor(problem.size()));
            found = with_images(each, std::move(found), images, meter);
        }
        co_yield elements_of(std::move(found));
    }
}

}  // namespace nqueens::detail
