// Checks the arguments, cuts the count into jobs, and has the route's plan run on each.

#include <nqueens/count.hpp>
#include <nqueens/limits.hpp>

#include "counting/workers.hpp"
#include "jobs/jobs.hpp"
#include "model/checks.hpp"
#include "model/givens.hpp"
#include "model/orientation.hpp"
#include "search/route/route.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iterator>
#include <vector>

namespace nqueens {
namespace {

using detail::job;
using detail::job_counter;
using detail::step_meter;

enum class counted : std::uint8_t { solutions, classes };

/// The classes among a job's solutions. Two of those are in one class only if an orientation that
/// maps the job onto itself maps one onto the other.
std::uint64_t count_classes(int n, const job& symmetric, step_meter& meter) {
    const puzzle problem(n, {}, symmetric.blocked_squares());
    detail::route router(problem, meter);
    detail::board_images images;
    const auto is_least = [&](const board& solution) {
        images.load(solution);
        return images.least(symmetric.symmetries) == 0;
    };
    return static_cast<std::uint64_t>(
        std::ranges::count_if(boards_of(router.in_any_order(symmetric.queens), meter), is_least));
}

std::uint64_t count_in_jobs(const puzzle& problem, counted what, const count_options& options) {
    detail::check_shard(options.shard);

    // This calls the user's own callback, since a copy would not share its state.
    step_meter planning([&] { return options.should_stop && options.should_stop(); });
    detail::route router(problem, planning);
    const detail::plan& chosen = router.best_plan();
    std::vector<job> jobs;
    std::ranges::copy(jobs_of(router, detail::purpose::count, options.shard), std::back_inserter(jobs));

    const auto make_counter = [&](step_meter& meter) -> job_counter {
        return [&, count_with = chosen.make_counter(meter)](const job& each) {
            if (what == counted::solutions) return each.weight() * count_with(each);
            return std::has_single_bit(each.symmetries) ? count_with(each)
                                                        : count_classes(problem.size(), each, meter);
        };
    };
    return detail::sum_over_jobs(jobs, make_counter, options);
}

puzzle countable_board(int n) {
    detail::check_size(n, max_count_size, "a count that fits in 64 bits");
    return puzzle(n);
}

}  // namespace

std::uint64_t count(int n, const count_options& options) {
    return count_in_jobs(countable_board(n), counted::solutions, options);
}

std::uint64_t count(const puzzle& problem, const count_options& options) {
    if (detail::is_empty_board(problem)) return count(problem.size(), options);
    return count_in_jobs(problem, counted::solutions, options);
}

std::uint64_t count_fundamental(int n, const count_options& options) {
    return count_in_jobs(countable_board(n), counted::classes, options);
}

}  // namespace nqueens
