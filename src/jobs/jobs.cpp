#include "jobs/jobs.hpp"

#include <nqueens/as_generator.hpp>

#include "model/random.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

namespace nqueens::detail {
namespace {

// Jobs are held until there are this many, which bounds their memory. A last split can make n times as many.
constexpr std::size_t most_jobs_to_split = 32'768;

// A job with so few open rows takes microseconds. Only shards, which must all get some, need smaller ones.
constexpr std::size_t fewest_rows_for_threads = 11;
constexpr std::size_t fewest_rows_for_shards = 5;

constexpr std::uint64_t steps_per_job = 100;

/// The jobs, with each one that has so many queens replaced by its branches, if it has enough open rows.
generator<job> split(std::span<const job> jobs, std::size_t queens, std::size_t fewest_rows,
                     const fork_function& fork_of, step_meter& meter) {
    for (job branch; const job& whole : jobs) {
        const fork branches = whole.queens.size() == queens ? fork_of(whole.queens) : fork{};
        meter.add(steps_per_job * (1 + branches.squares.size()));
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
/// Those with fewer than `queens` could not be split.
bool are_enough(const generator<job>& jobs, std::size_t queens, std::uint64_t wanted) {
    std::uint64_t largest = 0;
    bool can_split = false;
    for (const job& each : jobs) {
        if (each.queens.size() == queens && ++largest >= wanted) return true;
        can_split = can_split || each.queens.size() >= queens;
    }
    return !can_split;
}

/// Deals the jobs round the shards, each round from a random one on, and shuffles this shard's.
std::vector<job> share_of(const generator<job>& jobs, shard part) {
    random_source random(0);
    std::vector<job> share;
    std::uint64_t seat = 0;
    std::uint64_t own_seat = part.index;
    for (const job& each : jobs) {
        if (seat == own_seat) share.push_back(each);
        if (++seat < part.total) continue;
        seat = 0;
        own_seat = (part.index + random.below(part.total)) % part.total;
    }
    for (std::size_t left = share.size(); left > 1; --left)
        std::swap(share[left - 1], share[random.below(left)]);
    return share;
}

}  // namespace

std::uint64_t job::weight() const noexcept {
    return all_orientations.size() / static_cast<std::size_t>(std::popcount(symmetries));
}

std::vector<job> all_centre_jobs(int n) {
    std::vector<job> jobs;
    std::ranges::copy(centre_jobs(n), std::back_inserter(jobs));
    return jobs;
}

std::vector<job> jobs_of_shard(std::vector<job> jobs, shard part, std::size_t wanted,
                               const fork_function& fork_of, step_meter& meter) {
    const std::uint64_t wanted_in_all =
        std::min<std::uint64_t>(std::uint64_t{wanted} * part.total, most_jobs_to_split);
    const std::size_t fewest_rows = part.total == 1 ? fewest_rows_for_threads : fewest_rows_for_shards;

    std::size_t queens = SIZE_MAX;
    for (const job& each : jobs) queens = std::min(queens, each.queens.size());
    if (are_enough(as_generator(jobs), queens, wanted_in_all)) return share_of(as_generator(jobs), part);
    for (;; ++queens) {
        const auto finer = [&] { return split(jobs, queens, fewest_rows, fork_of, meter); };
        if (are_enough(finer(), queens + 1, wanted_in_all)) return share_of(finer(), part);
        std::vector<job> held;
        std::ranges::copy(finer(), std::back_inserter(held));
        jobs = std::move(held);
    }
}

}  // namespace nqueens::detail
