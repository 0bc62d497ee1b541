// `solutions` in dictionary order, against the loop that one would write by hand.

#include <nqueens/solutions.hpp>

#include "measure.hpp"
#include "support/known.hpp"

#include <malloc.h>

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstdint>

namespace nqueens::benchmarks {
namespace {

using column_array = std::array<int, 32>;

/// The eager recursive bitmask search. It hands each board to `visit` until that returns false.
template <std::predicate<const column_array&> Visit>
bool eager_search(column_array& queens, int row, std::uint32_t free, std::uint32_t rising,
                  std::uint32_t falling, Visit& visit) {
    if (free == 0) return visit(queens);
    for (std::uint32_t untried = free & ~(rising | falling); untried != 0; untried &= untried - 1) {
        const std::uint32_t queen = untried & (0U - untried);
        queens[row] = std::countr_zero(queen);
        if (!eager_search(queens, row + 1, free ^ queen, (rising | queen) >> 1U, (falling | queen) << 1U,
                          visit))
            return false;
    }
    return true;
}

template <std::predicate<const column_array&> Visit>
column_array eager_search(int n, Visit visit) {
    column_array queens{};
    eager_search(queens, 0, static_cast<std::uint32_t>((std::uint64_t{1} << n) - 1), 0, 0, visit);
    return queens;
}

column_array eager_first(int n) {
    return eager_search(n, [](const column_array&) { return false; });
}

void every_board(benchmark::State& state) {
    const int n = static_cast<int>(state.range(0));
    // This sum depends on the order of the boards too.
    const auto add = [n](std::uint64_t& sum, const auto& queens) {
        sum = 3 * sum + queens[n / 2] + queens[n - 1];
    };
    std::uint64_t expected = 0;
    const auto eager = [&] {
        expected = 0;
        eager_search(n, [&](const column_array& queens) { return add(expected, queens), true; });
    };
    race(state, eager, [&] {
        std::uint64_t sum = 0;
        for (const board& queens : solutions(n)) add(sum, queens);
        require(sum == expected, "the same boards in the same order");
    });
}
BENCHMARK(every_board)->Arg(14)->Arg(15)->Apply(rounds<15>);

void first_board(benchmark::State& state) {
    const int n = static_cast<int>(state.range(0));
    const board expected = testing::known_first_boards()[n - 3];
    race(
        state,
        [&] {
            require(std::equal(expected.begin(), expected.end(), eager_first(n).begin()), "the eager board");
        },
        [&] { require(*solutions(n).begin() == expected, "the first board"); });
}
BENCHMARK(first_board)->Arg(30)->Arg(32)->Apply(rounds<15>);

/// The size at which the first board uses most of its allowance: twice the eager time, plus 20 µs.
void first_board_4_to_29(benchmark::State& state) {
    const std::vector<board> expected = testing::known_first_boards();
    double worst = 0;
    best_time(state, [&] {
        for (int n = 4; n <= 29; ++n) {
            double eager = 1;
            double ours = 1;
            for (int round = 0; round < 20; ++round) {
                eager = std::min(eager, seconds_of([&] { benchmark::DoNotOptimize(eager_first(n)); }));
                ours = std::min(ours, seconds_of([&] {
                                    require(*solutions(n).begin() == expected[n - 3], "the first board");
                                }));
            }
            if (const double share = ours / (2 * eager + 20e-6); share > worst) {
                state.counters["share_of_allowance"] = worst = share;
                state.counters["at_n"] = n;
            }
        }
    });
}
BENCHMARK(first_board_4_to_29)->Apply(rounds<1>);

void heap_while_reading_16(benchmark::State& state) {
    const auto heap_megabytes = [] {
        return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
    };
    std::array<double, 2> peak_by_half{};
    best_time(state, [&] {
        const double before = heap_megabytes();
        std::uint64_t read = 0;
        for (const board& queens : solutions(16)) {
            if (read++ % 1000 != 0) continue;
            double& peak = peak_by_half[queens[0] / 8];
            peak = std::max(peak, heap_megabytes() - before);
        }
        require(read == testing::known_counts[16], "every board of n = 16");
    });
    state.counters["first_half_MB"] = peak_by_half[0];
    state.counters["second_half_MB"] = peak_by_half[1];
}
BENCHMARK(heap_while_reading_16)->Apply(rounds<1>);

}  // namespace
}  // namespace nqueens::benchmarks
