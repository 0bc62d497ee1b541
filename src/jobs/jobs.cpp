#include "jobs/jobs.hpp"

#include <nqueens/as_generator.hpp>
#include <nqueens/limits.hpp>

#include "jobs/centre_jobs.hpp"
#include "jobs/sharing.hpp"
#include "model/givens.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace nqueens::detail {
namespace {

// Jobs are held until there are this many, which bounds their memory. A last split can make n times as many.
constexpr std::size_t most_jobs_to_split = 32'768;

// A job with so few open rows takes microseconds. Only shards, which must all get some, need smaller ones.
constexpr std::size_t fewest_rows_for_threads = 11;
constexpr std::size_t fewest_rows_for_shards = 5;

// What making a job costs on the step meter.
constexpr std::uint64_t steps_to_make_a_branch = 100;
constexpr std::uint64_t steps_to_make_a_centre_job = 500;

std::vector<job> all_of(const generator<job>& jobs) {
    std::vector<job> held;
    std::ranges::copy(jobs, std::back_inserter(held));
    return held;
}

/// The jobs, with each one that has so many queens replaced by its branches, if it has enough open rows.
generator<job> split(std::span<const job> jobs, std::size_t queen_count, std::size_t fewest_rows,
                     const fork_function& fork_of, step_meter& meter) {
    for (job branch; const job& whole : jobs) {
        const fork branches = whole.queens.size() == queen_count ? fork_of(whole.queens) : fork{};
        meter.add(steps_to_make_a_branch * (1 + branches.squares.size()));
        if (branches.open_rows < fewest_rows) {
            co_yield whole;
            continue;
        }
        branch = whole;
        for (branch.queens.emplace_back(); const square queen : branches.squares) {
            branch.queens.back() = queen;
            co_yield branch;
        }
    }
}

/// The jobs with the fewest queens hold nearly all the work, so they are split first, and only they count.
/// Those with fewer than `queen_count` could not be split.
bool are_enough(const generator<job>& jobs, std::size_t queen_count, std::uint64_t wanted) {
    std::uint64_t largest = 0;
    bool can_split = false;
    for (const job& each : jobs) {
        if (each.queens.size() == queen_count && ++largest >= wanted) return true;
        can_split = can_split || each.queens.size() >= queen_count;
    }
    return !can_split;
}

/// This shard's jobs, in a random order.
std::vector<job> share_of(const generator<job>& jobs, shard own) {
    shard_turns turns(own);
    std::vector<job> share;
    for (std::uint64_t number = 0; const job& each : jobs) {
        if (number++ != turns.next()) continue;
        share.push_back(each);
        turns.advance();
    }
    shuffle_jobs(share);
    return share;
}

}  // namespace

bool can_be_cut(const puzzle& problem) {
    return problem.size() <= max_shard_rows || open_row_count(problem) <= max_shard_rows;
}

std::vector<job> uncut(shard own) { return std::vector<job>(own.index == 0 ? 1 : 0); }

generator<job> root_jobs(const puzzle& problem, step_meter& meter) {
    if (!is_empty_board(problem) || !can_be_cut(problem)) {
        const job whole;
        co_yield whole;
        co_return;
    }
    for (const job& each : centre_jobs(problem.size())) {
        meter.add(steps_to_make_a_centre_job);
        co_yield each;
    }
}

std::vector<job> split_and_share(const generator<job>& roots, shard own, std::size_t wanted,
                                 const fork_function& fork_of, step_meter& meter) {
    std::vector<job> jobs = all_of(roots);
    const std::uint64_t wanted_in_all =
        std::min<std::uint64_t>(std::uint64_t{wanted} * own.total, most_jobs_to_split);
    const std::size_t fewest_rows = own.total == 1 ? fewest_rows_for_threads : fewest_rows_for_shards;

    std::size_t queen_count = SIZE_MAX;
    for (const job& each : jobs) queen_count = std::min(queen_count, each.queens.size());
    if (are_enough(as_generator(jobs), queen_count, wanted_in_all)) return share_of(as_generator(jobs), own);
    for (;; ++queen_count) {
        const auto finer = [&] { return split(jobs, queen_count, fewest_rows, fork_of, meter); };
        if (are_enough(finer(), queen_count + 1, wanted_in_all)) return share_of(finer(), own);
        jobs = all_of(finer());
    }
}

}  // namespace nqueens::detail
