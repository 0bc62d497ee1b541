// Checks the arguments, cuts the count into jobs, and has the route's plan run on each.

#include <nqueens/count.hpp>
#include <nqueens/limits.hpp>

#include "counting/workers.hpp"
#include "jobs/jobs.hpp"
#include "model/checks.hpp"
#include "model/givens.hpp"
#include "model/orientation.hpp"
#include "search/route.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

namespace nqueens {
namespace {

using detail::job;
using detail::job_counter;
using detail::step_meter;

/// An empty board this large takes hours. It gets all the jobs it can, so that progress shows early.
constexpr int long_count_size = 22;

/// Cutting a count into smaller jobs than this would cost more than threads could gain.
constexpr double least_steps_per_job = 500'000;

enum class counted : std::uint8_t { solutions, classes };

std::size_t jobs_wanted(const puzzle& problem, const detail::plan& chosen, shard part) {
    if (detail::is_empty_board(problem) && problem.size() >= long_count_size) return UINT32_MAX;
    constexpr double plenty = 2 * detail::jobs_per_shard;
    return static_cast<std::size_t>(part.total > 1 ? plenty
                                                   : std::min(chosen.steps / least_steps_per_job, plenty));
}

/// The classes among a job's solutions. Two of those are in one class only if an orientation that
/// maps the job onto itself maps one onto the other.
std::uint64_t count_classes(const puzzle& empty, const job& part, step_meter& meter) {
    detail::route puzzle_route(empty, meter);
    detail::board_images images;
    return static_cast<std::uint64_t>(
        std::ranges::count_if(puzzle_route.in_any_order(part.queens), [&](const board& solution) {
            images.load(solution);
            return images.least(part.symmetries) == 0;
        }));
}

std::uint64_t count_in_jobs(const puzzle& problem, counted what, const count_options& options) {
    const bool is_empty = detail::is_empty_board(problem);
    detail::check_shard(options.shard);

    // This calls the user's own callback, since a copy would not share its state.
    step_meter planning([&] { return options.should_stop && options.should_stop(); });
    detail::route puzzle_route(problem, planning);

    // A puzzle too large to split is one job of shard 0, and is counted by listing it.
    if (!puzzle_route.can_split()) {
        const auto make_counter = [&](step_meter& meter) -> job_counter {
            return [&](const job&) {
                detail::route own_route(problem, meter);
                return static_cast<std::uint64_t>(std::ranges::distance(own_route.in_any_order()));
            };
        };
        return detail::sum_over_jobs(std::vector<job>(options.shard.index == 0 ? 1 : 0), make_counter,
                                     options);
    }

    const std::optional<detail::plan> chosen = puzzle_route.make_plan();
    if (!chosen) {
        if (options.on_progress) options.on_progress(1.0);
        return 0;
    }
    const std::vector<job> jobs = detail::jobs_of_shard(
        is_empty ? detail::all_centre_jobs(problem.size()) : std::vector<job>(1), options.shard,
        jobs_wanted(problem, *chosen, options.shard), chosen->fork_of, planning);
    const auto make_counter = [&](step_meter& meter) -> job_counter {
        return [&, count_with = chosen->make_counter(meter)](const job& part) {
            if (what == counted::solutions) return part.weight() * count_with(part.queens);
            return std::has_single_bit(part.symmetries) ? count_with(part.queens)
                                                        : count_classes(problem, part, meter);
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
