// Large boards and puzzles, in the order that arrives fast.

#include "measure.hpp"
#include "support/puzzles.hpp"

#include <cstdint>

namespace nqueens::benchmarks {
namespace {

void read_three(const puzzle& problem) { require(read_first(problem, 3) == 3, "three boards"); }

void note_slowest(benchmark::State& state, const puzzle& problem, const work& timed) {
    note_worst(state, "slowest_ms", 1e3 * least_seconds_of(timed, 2), problem.size());
}

void first_3_at_33_to_2000(benchmark::State& state) {
    measure(state, [&] {
        for (int n = 33; n <= 2000; ++n) {
            const puzzle problem = testing::placed_one_by_one(n, static_cast<int>(state.range(0)), n);
            note_slowest(state, problem, [&] { read_three(problem); });
        }
    });
}
BENCHMARK(first_3_at_33_to_2000)->ArgName("givens")->Arg(0)->Arg(1)->Apply(repeated<1>);

void first_3(benchmark::State& state) {
    const puzzle problem(static_cast<int>(state.range(0)));
    state.counters["peak_MB"] = peak_megabytes([&] { read_three(problem); });
    measure(state, [&] { read_three(problem); });
}
BENCHMARK(first_3)->Arg(1'000'000)->Arg(10'000'000)->Apply(repeated<3>);

void first_million(benchmark::State& state) {
    const puzzle problem(static_cast<int>(state.range(0)));
    measure(state, [&] { require(read_first(problem, 1'000'000) == 1'000'000, "a million boards"); });
}
BENCHMARK(first_million)->Arg(100)->Arg(1000)->Apply(repeated<3>);

void given_10_to_99_percent(benchmark::State& state) {
    const bool from_solution = state.range(0) != 0;
    measure(state, [&] {
        std::uint32_t seed = 0;
        for (const int n : {100, 150, 200, 300, 500, 1000, 2000, 5000, 10'000}) {
            for (int percent = 10; percent <= 99; ++percent) {
                const int given = n * percent / 100;
                const puzzle problem = from_solution ? testing::part_of_solution(n, n - given, ++seed)
                                                     : testing::placed_one_by_one(n, given, ++seed);
                std::size_t found = 0;
                note_slowest(state, problem, [&] { found = read_first(problem, 1); });
                require(found == 1 || !from_solution, "a part of a solution can be completed");
                state.counters[found == 1 ? "solved" : "proved_none"] += 1;
            }
        }
    });
}
BENCHMARK(given_10_to_99_percent)->ArgName("from_solution")->Arg(1)->Arg(0)->Apply(repeated<1>);

void blocked_up_to_85_percent(benchmark::State& state) {
    measure(state, [&] {
        for (const double share : {0.25, 0.5, 0.75, 0.85}) {
            for (std::uint32_t seed = 0; seed < 10; ++seed) {
                const puzzle problem =
                    testing::randomly_blocked(static_cast<int>(state.range(0)), share, seed);
                note_slowest(state, problem, [&] { read_three(problem); });
            }
        }
    });
}
BENCHMARK(blocked_up_to_85_percent)->Arg(100)->Arg(200)->Arg(1000)->Apply(repeated<1>);

}  // namespace
}  // namespace nqueens::benchmarks
