// Pages in the resumable order. Each comes from a new search, which is given only the last board before it.

#include "measure.hpp"
#include "support/puzzles.hpp"

#include <ranges>

namespace nqueens::benchmarks {
namespace {

void read_pages(benchmark::State& state, const puzzle& problem) {
    constexpr int pages = 50;
    constexpr int page_size = 100;
    measure(state, [&] {
        search_options options{.order = order::resumable};
        const double seconds = seconds_of([&] {
            for (int page = 0; page < pages; ++page) {
                int read = 0;
                for (const board& found : solutions(problem, options) | std::views::take(page_size)) {
                    if (++read == page_size) options.after = found;
                }
                require(read == page_size, "a full page");
            }
        });
        state.counters["page_ms"] = 1e3 * seconds / pages;
        const generator<board> in_one_go = solutions(problem, {.order = order::resumable});
        const board last = *std::ranges::next(in_one_go.begin(), pages * page_size - 1);
        require(options.after == last && problem.accepts(last), "the pages end where one listing does");
    });
}

void pages_of_100(benchmark::State& state) {
    const auto n = static_cast<int>(state.range(0));
    const double share = static_cast<double>(state.range(1)) / 100;
    read_pages(state, share == 0 ? puzzle(n) : testing::randomly_blocked(n, share, 1));
}
BENCHMARK(pages_of_100)
    ->ArgNames({"n", "percent_blocked"})
    ->ArgsProduct({{33, 40, 64, 100, 1000, 100'000}, {0}})
    ->ArgsProduct({{30, 100, 500}, {20, 50}})
    ->Args({500, 80})
    ->Apply(repeated<1>);

}  // namespace
}  // namespace nqueens::benchmarks
