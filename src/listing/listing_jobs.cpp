#include "listing/listing_jobs.hpp"

#include <nqueens/as_generator.hpp>
#include <nqueens/limits.hpp>

#include "jobs/jobs.hpp"
#include "model/givens.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

namespace nqueens::detail {
namespace {

/// Deals the jobs to the shards in turn, without holding them.
// NOLINTNEXTLINE(performance-unnecessary-value-param): a coroutine needs its own.
generator<job> dealt_in_turn(generator<job> jobs, shard own) {
    for (std::uint64_t index = 0; const job& each : jobs) {
        if (index++ % own.total == own.index) co_yield each;
    }
}

}  // namespace

std::vector<job> jobs_in_dictionary_order(route& router, shard own) {
    if (own.total == 1 || !can_be_cut(router.problem())) return uncut(own);
    std::vector<job> share = split_and_share(as_generator(std::vector<job>(1)), own, jobs_per_shard,
                                             std::bind_front(&route::top_fork, &router), router.meter());
    std::ranges::sort(share, {}, &job::queens);
    return share;
}

generator<job> jobs_in_any_order(route& router, shard own) {
    const puzzle& problem = router.problem();
    generator<job> roots = root_jobs(problem, router.meter());

    // Splitting holds all the jobs at once. A large empty board has too many for that, and enough for every
    // shard.
    const bool has_plenty = is_empty_board(problem) && problem.size() > max_count_size;
    if (own.total == 1 || has_plenty || !can_be_cut(problem)) return dealt_in_turn(std::move(roots), own);

    const std::optional<favourite> engine = router.find_favourite();
    if (!engine) return {};  // There is no solution.
    return as_generator(split_and_share(roots, own, jobs_per_shard, engine->forks(), router.meter()));
}

}  // namespace nqueens::detail
