// `count`, against the plain recursion and the row search. Benchmarks named slow_ take minutes and run only
// on request.

#include <nqueens/count.hpp>
#include <nqueens/textbook.hpp>

#include "counting/halves/halves.hpp"
#include "jobs/centre_jobs.hpp"
#include "measure.hpp"
#include "model/random.hpp"
#include "support/known.hpp"
#include "support/remainders.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <numeric>
#include <vector>

namespace nqueens::benchmarks {
namespace {

void checked_count(int n, unsigned threads) {
    require(count(n, {.threads = threads}) == testing::known_counts[n], "the count");
}

void count_on_one_thread(benchmark::State& state) {
    const int n = static_cast<int>(state.range(0));
    race(
        state, [&] { require(textbook::count(n) == testing::known_counts[n], "the plain count"); },
        [&] { checked_count(n, 1); });
}
BENCHMARK(count_on_one_thread)->Arg(16)->Apply(repeated<3>);
BENCHMARK(count_on_one_thread)->Name("slow_count_on_one_thread")->Arg(17)->Arg(18)->Apply(repeated<1>);

void count_17(benchmark::State& state) {
    measure(state, [] { checked_count(17, 1); });
}
BENCHMARK(count_17)->Apply(repeated<5>);

void two_threads_against_one(benchmark::State& state) {
    race(state, [] { checked_count(17, 1); }, [] { checked_count(17, 2); });
}
BENCHMARK(two_threads_against_one)->Apply(repeated<5>);

void slowest_of_16_shards(benchmark::State& state) {
    std::vector<double> seconds;
    std::array<std::uint64_t, 16> parts{};
    const auto count_shard = [&](std::uint32_t index) {
        parts[index] = count(17, {.threads = 1, .shard = {index, 16}});
    };
    measure(state, [&] { seconds = least_seconds_of_each(16, count_shard, 10); });
    require(std::reduce(parts.begin(), parts.end()) == testing::known_counts[17], "the shards add up");
    state.counters["over_mean"] =
        std::ranges::max(seconds) * 16 / std::reduce(seconds.begin(), seconds.end());
}
BENCHMARK(slowest_of_16_shards)->Apply(repeated<1>);

void one_given_against_rows(benchmark::State& state) {
    const puzzle problem(18, {{3, 5}});
    detail::step_meter meter;
    std::uint64_t expected = 0;
    race(
        state, [&] { expected = testing::count_by_rows(problem, meter); },
        [&] { require(count(problem, {.threads = 1}) == expected, "both engines' counts"); });
}
BENCHMARK(one_given_against_rows)->Apply(repeated<1>);

/// The row search's time for one solution of an empty board. Its jobs take too long, so this counts random
/// subtrees of them, each weighted by how many it stands for. Counting by halves must agree on each.
double seconds_per_solution_by_rows(int n) {
    constexpr int subtrees = 50;
    constexpr int open_rows = 17;
    std::vector<detail::job> jobs;
    std::ranges::copy(detail::centre_jobs(n), std::back_inserter(jobs));
    const detail::remainder whole = testing::remainder_of(puzzle(n));
    const detail::row_task task(whole, {});
    detail::step_meter meter;
    detail::row_counter by_rows(task, meter);
    detail::halves_counter by_halves({whole, {}}, meter);

    detail::random_source random(1);
    double seconds = 0;
    double found = 0;
    for (int subtree = 0; subtree < subtrees; ++subtree) {
        detail::job sample = jobs[random.below(jobs.size())];
        double stands_for = 1;
        while (stands_for > 0 && n - std::ssize(sample.queens) > open_rows) {
            const std::vector<square> branches = task.branches(sample.queens);
            stands_for *= static_cast<double>(branches.size());
            if (!branches.empty()) sample.queens.push_back(branches[random.below(branches.size())]);
        }
        std::uint64_t counted = 0;
        seconds += stands_for * seconds_of([&] { counted = by_rows.count(sample.queens); });
        found += stands_for * static_cast<double>(sample.weight() * counted);
        require(by_halves.count(sample) == counted, "both engines' counts");
    }
    return seconds / found;
}

/// Shard 0 of so many, by time per solution.
void one_shard_against_rows(benchmark::State& state) {
    const int n = static_cast<int>(state.range(0));
    const shard first{0, static_cast<std::uint32_t>(state.range(1))};
    const double by_rows = seconds_per_solution_by_rows(n);
    std::uint64_t found = 0;
    double seconds = 0;
    measure(state, [&] {
        state.counters["peak_MB"] = peak_megabytes(
            [&] { seconds = seconds_of([&] { found = count(n, {.threads = 1, .shard = first}); }); });
    });
    require(found > 0, "the shard has solutions");
    state.counters["ns_per_solution"] = 1e9 * seconds / static_cast<double>(found);
    state.counters["speedup"] = by_rows * static_cast<double>(found) / seconds;
}
BENCHMARK(one_shard_against_rows)
    ->Args({20, 64})
    ->Args({22, 2000})
    ->Args({24, 100'000})
    ->Args({28, 400'000'000})
    ->Apply(repeated<1>);

void count_on_all_cores(benchmark::State& state) {
    const int n = static_cast<int>(state.range(0));
    measure(state, [&] { state.counters["peak_MB"] = peak_megabytes([&] { checked_count(n, 0); }); });
}
BENCHMARK(count_on_all_cores)->Arg(18)->Arg(19)->Apply(repeated<1>);

void count_classes(benchmark::State& state) {
    const int n = static_cast<int>(state.range(0));
    measure(state, [&] {
        require(count_fundamental(n, {.threads = 1}) == testing::known_fundamental_counts[n], "the classes");
    });
}
BENCHMARK(count_classes)->Arg(16)->Arg(17)->Apply(repeated<3>);

}  // namespace
}  // namespace nqueens::benchmarks
