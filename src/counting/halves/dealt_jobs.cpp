// A count by halves is cut by dealing its first columns in advance. A job blocks one half of each of those
// columns, so d columns make 2^d jobs, and the bits of a job's number say which halves. The engine would deal
// these columns anyway, so the cut costs next to nothing. A shard makes its own jobs from their numbers, and
// never sees the others.

#include "counting/halves/dealt_jobs.hpp"

#include "counting/halves/orbit_jobs.hpp"
#include "jobs/sharing.hpp"
#include "model/givens.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace nqueens::detail {
namespace {

/// Many jobs even out the shards and let progress show early. This many take about a megabyte.
constexpr double most_dealt_jobs_per_shard = 2048;

/// Each of several shards gets about this many or more, however small the jobs then are.
constexpr double fewest_dealt_jobs_per_shard = 256;

/// Dealings that differ only in their last columns share most of their lists. So a job keeps this many
/// columns, unless the shards need more jobs.
constexpr std::size_t columns_left_to_a_job = 8;

/// Any further queens are left to the engine, since every shard looks at every root. This makes up to n^3.
constexpr std::size_t most_queens_in_advance = 3;

/// `count_fundamental` must list the solutions of a job that keeps some symmetry, which is slow. Each further
/// pair of queens makes those solutions about n times as rare, but the jobs n times as many.
std::size_t queens_of_a_symmetric_job(int n) { return n < 21 ? 4 : 6; }

/// A job that is cut by dealing its first `depth` columns.
struct dealt_root {
    [[nodiscard]] std::uint64_t job_count() const noexcept { return std::uint64_t{1} << depth; }

    void deepen(double steps_per_job, std::size_t columns_left) noexcept {
        while (depth + columns_left < columns && steps > steps_per_job * static_cast<double>(job_count()))
            ++depth;
    }

    job whole;
    double steps = 0;
    std::size_t columns = 0;  ///< That can be dealt.
    std::size_t depth = 0;
};

/// The whole puzzle, or an eighth of an empty board, cut by the queens that the engine would place anyway.
std::vector<dealt_root> roots_of(const puzzle& problem, const halves_task& task, step_meter& meter) {
    const int n = problem.size();
    std::vector<job> waiting =
        is_empty_board(problem) ? orbit_jobs(n, queens_of_a_symmetric_job(n)) : std::vector<job>(1);
    std::vector<dealt_root> roots;
    while (!waiting.empty()) {
        job whole = std::move(waiting.back());
        waiting.pop_back();
        const halves_outlook seen = task.look_at(whole, meter);
        if (seen.first_queens.empty() || whole.queens.size() >= most_queens_in_advance) {
            roots.push_back({std::move(whole), seen.steps, seen.columns});
            continue;
        }
        for (const square queen : seen.first_queens) waiting.emplace_back(whole).queens.push_back(queen);
    }
    return roots;
}

/// Gives the larger roots the greater depths, so that all jobs cost about the same.
void choose_depths(std::vector<dealt_root>& roots, std::uint32_t shards) {
    double steps_per_shard = 0;
    for (const dealt_root& root : roots) steps_per_shard += root.steps / shards;
    for (dealt_root& root : roots) {
        root.deepen(std::max(steps_per_shard / most_dealt_jobs_per_shard, smallest_job_for_a_thread),
                    columns_left_to_a_job);
        if (shards > 1) root.deepen(steps_per_shard / fewest_dealt_jobs_per_shard, 0);
    }
}

}  // namespace

std::vector<job> dealt_jobs(const puzzle& problem, const halves_task& task, shard own, step_meter& meter) {
    constexpr std::uint64_t steps_to_make_a_dealt_job = 2000;
    std::vector<dealt_root> roots = roots_of(problem, task, meter);
    choose_depths(roots, own.total);

    shard_turns turns(own);
    std::vector<job> share;
    for (std::uint64_t first = 0; const dealt_root& root : roots) {
        for (; turns.next() < first + root.job_count(); turns.advance()) {
            meter.add(steps_to_make_a_dealt_job);
            task.deal(share.emplace_back(root.whole), root.depth, turns.next() - first);
        }
        first += root.job_count();
    }
    shuffle_jobs(share);
    return share;
}

}  // namespace nqueens::detail
