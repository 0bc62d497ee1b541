// Checks the arguments, chooses an engine, and has the threads count its jobs.

#include <nqueens/count.hpp>
#include <nqueens/limits.hpp>

#include "counting/classes.hpp"
#include "counting/plan.hpp"
#include "counting/workers.hpp"
#include "model/checks.hpp"
#include "model/givens.hpp"
#include "search/route/route.hpp"

#include <cstdint>
#include <memory>

namespace nqueens {
namespace {

enum class counted : std::uint8_t { solutions, classes };

std::uint64_t count_in_jobs(const puzzle& problem, counted what, const count_options& options) {
    detail::check_shard(options.shard);

    // This calls the user's own callback, since a copy would not share its state.
    detail::step_meter planning([&] { return options.should_stop && options.should_stop(); });
    detail::route router(problem, planning);
    const std::unique_ptr<detail::counting_engine> engine = detail::plan_count(router);
    if (what == counted::classes)
        return detail::sum_over_jobs(detail::class_engine(problem.size(), *engine), options);
    return detail::sum_over_jobs(*engine, options);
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
