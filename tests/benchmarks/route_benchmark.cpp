// Puzzles: whether the route finds the right engine, and what the guides make of hard ones.

#include <nqueens/count.hpp>

#include "measure.hpp"
#include "model/givens.hpp"
#include "search/lines/exact_search.hpp"
#include "support/puzzles.hpp"
#include "support/remainders.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <limits>
#include <random>
#include <vector>

namespace nqueens::benchmarks {
namespace {

using namespace std::chrono_literals;
using detail::step_meter;

constexpr int orientations = 8;

/// The seconds that some work takes, or infinity if it is stopped at the limit.
double seconds_within(std::chrono::duration<double> limit,
                      const std::function<void(std::function<bool()>)>& stoppable) {
    try {
        return seconds_of([&] { stoppable(stop_after(limit)); });
    } catch (const search_stopped&) {
        return std::numeric_limits<double>::infinity();
    }
}

double median_of(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void note_ratio(benchmark::State& state, double ratio, int n) {
    note_worst(state, "worst_ratio", ratio, n);
    state.counters["puzzles"] += 1;
    state.counters["above_3"] += ratio > 3 ? 1 : 0;
}

/// The first 100,000 boards with one or two givens or blocked squares, against the empty board's in
/// dictionary order.
void one_step_off_the_empty_board(benchmark::State& state) {
    const order chosen = state.range(0) != 0 ? order::lexicographic : order::automatic;
    const auto seconds_for = [](const puzzle& problem, order wanted) {
        return seconds_of(
            [&] { require(read_first(problem, 100'000, {.order = wanted}) > 0, "some boards"); });
    };
    std::vector<double> ratios;
    measure(state, [&] {
        std::mt19937 random(1);
        for (int n = 17; n <= 28; ++n) {
            const double empty = seconds_for(puzzle(n), order::lexicographic);
            const auto anywhere = [&] {
                return square{static_cast<int>(random() % n), static_cast<int>(random() % n)};
            };
            for (int kind = 0; kind < 8; ++kind) {
                puzzle problem(n);
                for (int count = 0; count <= kind % 2; ++count)
                    (problem.*(kind < 6 ? &puzzle::place : &puzzle::block))(anywhere());
                if (detail::has_conflict(problem)) continue;
                ratios.push_back(seconds_for(problem, chosen) / empty);
                note_ratio(state, ratios.back(), n);
            }
        }
    });
    state.counters["median_ratio"] = median_of(ratios);
}
BENCHMARK(one_step_off_the_empty_board)->ArgName("lexicographic")->Arg(0)->Arg(1)->Apply(repeated<1>);

/// Up to `wanted` solutions by one engine alone.
std::uint64_t by_rows(const puzzle& problem, std::uint64_t wanted, step_meter meter) {
    if (wanted > 1) return testing::count_by_rows(problem, meter);
    return testing::list_by_rows(problem, meter).next() ? 1 : 0;
}

std::uint64_t by_lines(const puzzle& problem, std::uint64_t wanted, step_meter meter) {
    detail::exact_search search(testing::remainder_of(problem), detail::branching::tightest_crossing, 0,
                                meter);
    std::uint64_t found = 0;
    while (found < wanted && search.next()) ++found;
    return found;
}

/// Our time, less a millisecond, over that of the better engine alone.
double ratio_to_better_engine(const puzzle& problem, std::uint64_t wanted) {
    std::uint64_t found = 0;
    const double ours = least_seconds_of(
        [&] { found = wanted > 1 ? count(problem, {.threads = 1}) : read_first(problem, 1); }, 3);
    double best = ours;
    for (const auto engine : {by_rows, by_lines, by_rows, by_lines}) {
        best = std::min(best, seconds_within(ours * 1s, [&](const std::function<bool()>& should_stop) {
                            require(engine(problem, wanted, step_meter(should_stop)) == found,
                                    "the engines agree");
                        }));
    }
    return (ours - 1e-3) / best;
}

void structured_against_the_better_engine(benchmark::State& state) {
    const std::uint64_t wanted = state.range(0) != 0 ? UINT64_MAX : 1;
    measure(state, [&] {
        for (std::uint32_t seed = 0; seed < 102; ++seed) {
            const puzzle problem = testing::structured_puzzle(16 + static_cast<int>(seed % 17), seed);
            for (int side = 0; side < orientations; ++side)
                note_ratio(state, ratio_to_better_engine(testing::turned(problem, side), wanted),
                           problem.size());
        }
    });
}
BENCHMARK(structured_against_the_better_engine)->ArgName("count")->Arg(0)->Arg(1)->Apply(repeated<1>);

/// Seeded puzzles of several kinds, all small enough to count. The comments of tuning.hpp cite these.
std::vector<puzzle> mixed_puzzles() {
    std::vector<puzzle> problems;
    for (std::uint32_t seed = 0; seed < 68; ++seed) {
        const int n = 16 + static_cast<int>(seed % 17);
        problems.push_back(testing::structured_puzzle(n, seed));
        problems.push_back(testing::randomly_blocked(n, 1 - 6.0 / n, seed));
        problems.push_back(testing::blocked_diagonals(n / 2 + 1, n / 2, 1, seed));
        problems.push_back(testing::part_of_solution(n, 14, seed));
        problems.push_back(testing::part_of_solution(10 * n, 20, seed));
    }
    return problems;
}

void mixed_counts(benchmark::State& state) {
    const std::vector<puzzle> problems = mixed_puzzles();
    std::vector<std::uint64_t> expected;
    race(
        state,
        [&] {
            for (const puzzle& problem : problems)
                expected.push_back(by_lines(problem, UINT64_MAX, step_meter()));
        },
        [&] {
            for (std::size_t index = 0; const puzzle& problem : problems)
                require(count(problem, {.threads = 1}) == expected[index++], "the same count");
        });
}
BENCHMARK(mixed_counts)->Apply(repeated<1>);

void mixed_first_10(benchmark::State& state) {
    const order chosen = state.range(0) != 0 ? order::lexicographic : order::any;
    const std::vector<puzzle> problems = mixed_puzzles();
    std::vector<std::uint64_t> expected;
    race(
        state,
        [&] {
            for (const puzzle& problem : problems) expected.push_back(by_lines(problem, 10, step_meter()));
        },
        [&] {
            for (std::size_t index = 0; const puzzle& problem : problems)
                require(read_first(problem, 10, {.order = chosen}) == expected[index++], "as many boards");
        });
}
BENCHMARK(mixed_first_10)->ArgName("lexicographic")->Arg(0)->Arg(1)->Apply(repeated<3>);

void blocked_diagonals_21(benchmark::State& state) {
    std::vector<puzzle> problems(20, puzzle(0));
    for (std::uint32_t seed = 0; puzzle & problem : problems)
        problem = testing::blocked_diagonals(21, 19, 4, seed++);
    std::vector<std::uint64_t> by_lines_alone;
    race(
        state,
        [&] {
            for (const puzzle& problem : problems)
                by_lines_alone.push_back(by_lines(problem, 1, step_meter()));
        },
        [&] {
            for (std::size_t index = 0; index < problems.size(); ++index)
                require(read_first(problems[index], 1) == by_lines_alone[index], "the same verdict");
        });
}
BENCHMARK(blocked_diagonals_21)->Apply(repeated<3>);

void hard_in_every_orientation(benchmark::State& state) {
    const testing::hard_puzzle hard = testing::hard_puzzles()[state.range(0)];
    state.SetLabel(hard.name);
    const puzzle problem = hard.make();
    measure(state, [&] {
        for (int side = 0; side < orientations; ++side) {
            const puzzle image = testing::turned(problem, side);
            const double seconds =
                seconds_of([&] { require((read_first(image, 1) == 1) == hard.is_solvable, "the verdict"); });
            note_worst(state, "slowest_ms", 1e3 * seconds, image.size());
        }
    });
}
BENCHMARK(hard_in_every_orientation)
    ->DenseRange(0, static_cast<int>(testing::hard_puzzles().size()) - 1)
    ->Apply(repeated<1>);

void scattered_20_seeds(benchmark::State& state) {
    const int n = static_cast<int>(state.range(0));
    measure(state, [&] {
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            const puzzle problem =
                testing::randomly_blocked(n, static_cast<double>(state.range(1)) / 1000, seed);
            const double seconds = seconds_within(10s, [&](const std::function<bool()>& should_stop) {
                state.counters["solved"] +=
                    static_cast<double>(read_first(problem, 1, {.should_stop = should_stop}));
            });
            note_worst(state, "slowest_ms", 1e3 * seconds, n);
            state.counters["within_100_ms"] += seconds <= 0.1 ? 1 : 0;
        }
    });
}
BENCHMARK(scattered_20_seeds)->Args({100, 910})->Args({200, 950})->Args({500, 975})->Apply(repeated<1>);

/// Patterns on both sides of the edge of solvable, each in every orientation.
void edge_patterns(benchmark::State& state) {
    std::vector<puzzle> problems;
    for (int n = 24; n <= 64; n += 4) {
        problems.push_back(testing::blocked_band(n, n * 9 / 40));
        problems.push_back(testing::blocked_band(n, n * 9 / 40 + 1));
        problems.push_back(testing::chequered(n, 4, 0));
        problems.push_back(testing::chequered(n, 5, 1));
        problems.push_back(testing::first_fit(n, n / 3));
        problems.push_back(testing::first_fit(n, n / 3 + 1));
    }
    std::vector<double> times;
    measure(state, [&] {
        for (const puzzle& problem : problems) {
            std::size_t solved = 0;
            for (int side = 0; side < orientations; ++side) {
                const puzzle image = testing::turned(problem, side);
                times.push_back(seconds_of([&] { solved += read_first(image, 1); }));
                note_worst(state, "slowest_ms", 1e3 * times.back(), image.size());
            }
            require(solved % orientations == 0, "the same verdict in every orientation");
            state.counters["solvable"] += solved > 0 ? 1 : 0;
        }
    });
    state.counters["median_ms"] = 1e3 * median_of(times);
}
BENCHMARK(edge_patterns)->Apply(repeated<1>);

/// The first board in dictionary order, for each size in a range.
void dictionary_first(benchmark::State& state) {
    // For n = 33 and up: the sum of row times column over the queens of the board in OEIS A141843.
    constexpr int smallest = 33;
    constexpr std::array published{9804,  10696, 11900, 12719, 14097, 14967, 16469, 17476, 19270, 20338,
                                   22274, 23469, 25575, 26968, 29187, 30694, 33124, 34735, 37400, 39125,
                                   42029, 43894, 47025, 49056, 52402, 54597, 58174, 60485, 64355};
    measure(state, [&] {
        for (auto n = static_cast<int>(state.range(0)); n <= state.range(1); ++n) {
            board first;
            const double seconds =
                seconds_of([&] { first = first_solution(n, {order::lexicographic}).value_or(board{}); });
            note_worst(state, "slowest_ms", 1e3 * seconds, n);
            int sum = 0;
            for (int row = 0; const int column : first) sum += row++ * column;
            require(puzzle(n).accepts(first) && sum == published.at(n - smallest), "the published board");
        }
    });
}
BENCHMARK(dictionary_first)->Args({33, 55})->Args({57, 61})->Apply(repeated<1>);
BENCHMARK(dictionary_first)->Name("slow_dictionary_first")->Args({56, 56})->Apply(repeated<1>);

}  // namespace
}  // namespace nqueens::benchmarks
