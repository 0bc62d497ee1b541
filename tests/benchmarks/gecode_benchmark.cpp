// Against the constraint solver Gecode.

#include "gecode_peer.hpp"
#include "measure.hpp"
#include "read/reader.hpp"
#include "support/puzzles.hpp"

#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

namespace nqueens::benchmarks {
namespace {

void race_gecode(benchmark::State& state, const std::vector<puzzle>& problems, std::size_t wanted) {
    std::vector<peer_result> theirs;
    const auto run_gecode = [&] {
        theirs.clear();
        for (const puzzle& problem : problems) theirs.push_back(gecode_solutions(problem, wanted));
    };
    const auto run_ours = [&] {
        for (std::size_t index = 0; index < problems.size(); ++index) {
            const std::size_t found = read_first(problems[index], wanted);
            require(theirs[index].timed_out || found == theirs[index].boards.size(),
                    "the same verdict as Gecode");
        }
    };
    race(state, run_gecode, run_ours);
    for (std::size_t index = 0; index < problems.size(); ++index) {
        state.counters["gecode_timeouts"] += theirs[index].timed_out ? 1 : 0;
        for (const board& found : theirs[index].boards)
            require(problems[index].accepts(found), "Gecode's board");
    }
}

void gecode_first_3_of_1000(benchmark::State& state) { race_gecode(state, {puzzle(1000)}, 3); }
BENCHMARK(gecode_first_3_of_1000)->Apply(repeated<5>);

/// Near the threshold between solvable and not, where such puzzles are hardest.
void gecode_blocked_40(benchmark::State& state) {
    std::vector<puzzle> problems;
    problems.reserve(10);
    for (std::uint32_t seed = 0; seed < 10; ++seed)
        problems.push_back(testing::randomly_blocked(40, 0.82, seed));
    race_gecode(state, problems, 1);
}
BENCHMARK(gecode_blocked_40)->Apply(repeated<1>);

void slow_gecode_hard(benchmark::State& state) {
    const testing::hard_puzzle hard = testing::hard_puzzles()[state.range(0)];
    state.SetLabel(hard.name);
    race_gecode(state, {hard.make()}, 1);
}
BENCHMARK(slow_gecode_hard)
    ->DenseRange(0, static_cast<int>(testing::hard_puzzles().size()) - 1)
    ->Apply(repeated<1>);

/// The puzzle files named in NQUEENS_PUZZLES, with spaces between them.
void slow_gecode_files(benchmark::State& state) {
    const char* const listed = std::getenv("NQUEENS_PUZZLES");  // NOLINT(concurrency-mt-unsafe)
    std::istringstream paths(listed != nullptr ? listed : "");
    std::vector<puzzle> problems;
    for (std::string path; paths >> path;) {
        cli::text_input input = cli::text_input::open(path);
        problems.push_back(cli::read_puzzle(input));
    }
    if (problems.empty()) {
        state.SkipWithError("name some puzzle files in NQUEENS_PUZZLES");
    } else {
        race_gecode(state, problems, 1);
    }
}
BENCHMARK(slow_gecode_files)->Apply(repeated<1>);

}  // namespace
}  // namespace nqueens::benchmarks
