// The tool as a shell runs it, start-up included. The build defines NQUEENS_TOOL as its path.

#include <nqueens/solutions.hpp>

#include "measure.hpp"
#include "support/known.hpp"

#include <cstdlib>
#include <ranges>
#include <string>

namespace nqueens::benchmarks {
namespace {

void run_in_shell(const std::string& command) {
    const std::string script = "nqueens() { '" NQUEENS_TOOL "' \"$@\"; }; " + command;
    require(std::system(script.c_str()) == 0, command);  // NOLINT(*-command-processor,concurrency-mt-unsafe)
}

void list_14_against_the_library(benchmark::State& state) {
    run_in_shell("nqueens list 14 --format columns | nqueens check - | grep -q '365596 solutions'");
    race(
        state,
        [] {
            require(std::cmp_equal(std::ranges::distance(solutions(14)), testing::known_counts[14]),
                    "every board");
        },
        [] { run_in_shell("nqueens list 14 --format columns >/dev/null"); });
}
BENCHMARK(list_14_against_the_library)->Apply(repeated<20>);

void list_and_check_a_million_queens(benchmark::State& state) {
    measure(state, [] {
        run_in_shell("nqueens list 1000000 --take 1 --format columns | nqueens check - >/dev/null");
    });
}
BENCHMARK(list_and_check_a_million_queens)->Apply(repeated<5>);

}  // namespace
}  // namespace nqueens::benchmarks
