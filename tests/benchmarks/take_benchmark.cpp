// The boards after the first, on families of puzzles.

#include "measure.hpp"
#include "search/lines/line_search.hpp"
#include "support/remainders.hpp"
#include "support/shapes.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <optional>
#include <ranges>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace nqueens::benchmarks {
namespace {

using namespace std::chrono_literals;
using testing::shapes::shape;

constexpr std::array sizes{25, 31, 32, 37, 44, 52, 64, 65, 80, 100, 128, 129, 160, 200};
constexpr std::ptrdiff_t wanted = 1000;
constexpr std::chrono::duration<double> time_limit = 1s;

struct reading {
    double seconds = 0;
    bool was_stopped = false;
};

/// Reads boards until there are `wanted`, counting the first, or until the search is stopped.
reading read_after(const board& first, const generator<board>& boards, const puzzle& problem) {
    std::vector<board> found{first};
    found.reserve(wanted);
    reading result;
    result.seconds = seconds_of([&] {
        try {
            for (const board& each : boards | std::views::take(wanted - 1)) found.push_back(each);
        } catch (const search_stopped&) {
            result.was_stopped = true;
        }
    });
    require(std::ranges::all_of(found, [&](const board& each) { return problem.accepts(each); }),
            "solutions");
    require(std::set(found.begin(), found.end()).size() == found.size(), "no board comes twice");
    return result;
}

/// The baseline: the line search alone backtracks from the same first board.
reading by_backtracking_alone(const board& first, const puzzle& problem) {
    detail::step_meter meter(stop_after(time_limit));
    detail::exact_search lines(testing::remainder_of(problem), detail::branching::tightest_crossing, 0,
                               meter);
    detail::board_editor queens = testing::editor_for(problem);
    lines.retrace(first);
    return read_after(first, boards_of(by_lines(lines, queens), meter), problem);
}

/// The time from board 1 to board 1,000, as a geometric mean. A search that is stopped counts with the time
/// that it had. Puzzles without a first board within the time limit are left out.
void first_1000(benchmark::State& state, std::span<const shape> family) {
    double log_ours = 0;
    double log_baseline = 0;
    const auto measure_one = [&](const puzzle& problem) {
        const generator<board> boards = solutions(problem, {.should_stop = stop_after(time_limit)});
        std::optional<board> first;
        try {
            first = boards.next();
        } catch (const search_stopped&) {
            state.counters["no_first_board"] += 1;
        }
        if (!first) return;
        const reading ours = read_after(*first, boards, problem);
        const reading baseline = by_backtracking_alone(*first, problem);
        log_ours += std::log(ours.seconds);
        log_baseline += std::log(baseline.seconds);
        state.counters["puzzles"] += 1;
        state.counters["stopped"] += ours.was_stopped ? 1 : 0;
        state.counters["baseline_stopped"] += baseline.was_stopped ? 1 : 0;
    };
    measure(state, [&] {
        for (const shape& each : family) {
            for (const int n : sizes) measure_one(each.make(n));
        }
    });
    state.counters["mean_ms"] = 1e3 * std::exp(log_ours / state.counters["puzzles"]);
    state.counters["speedup"] = std::exp((log_baseline - log_ours) / state.counters["puzzles"]);
}

void first_1000_of_tight_shapes(benchmark::State& state) { first_1000(state, testing::shapes::tight); }
BENCHMARK(first_1000_of_tight_shapes)->Apply(repeated<1>);

void first_1000_of_easy_shapes(benchmark::State& state) { first_1000(state, testing::shapes::easy); }
BENCHMARK(first_1000_of_easy_shapes)->Apply(repeated<1>);

/// The tight shapes one at a time.
void slow_first_1000_by_shape(benchmark::State& state) {
    const std::span one = std::span(testing::shapes::tight).subspan(state.range(0), 1);
    state.SetLabel(std::string(one.front().name));
    first_1000(state, one);
}
BENCHMARK(slow_first_1000_by_shape)->DenseRange(0, testing::shapes::tight.size() - 1)->Apply(repeated<1>);

}  // namespace
}  // namespace nqueens::benchmarks
