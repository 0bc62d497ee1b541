// Random boards: their time, and how far they are from uniform.

#include "measure.hpp"
#include "search/slides/sliding_board.hpp"
#include "support/puzzles.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <ranges>
#include <unordered_map>
#include <vector>

namespace nqueens::benchmarks {
namespace {

void random_boards(benchmark::State& state) {
    const auto n = static_cast<int>(state.range(0));
    const int draws = std::clamp(200'000 / n, 1, 2000);
    const double seconds = seconds_of([&] {
        measure(state, [&] {
            for (const board& drawn : random_solutions(n, 1) | std::views::take(draws))
                require(is_solution(drawn), "a solution");
        });
    });
    state.counters["board_ms"] = 1e3 * seconds / draws;
}
BENCHMARK(random_boards)->Arg(16)->Arg(100)->Arg(1000)->Arg(100'000)->Arg(1'000'000)->Apply(repeated<3>);

/// The first board of each seed, which gains nothing from a list that is made only after many draws.
generator<board> first_of_each_seed(const puzzle* problem) {
    for (std::uint64_t seed = 0;; ++seed) co_yield *random_solutions(*problem, seed).begin();
}

/// Chi-squared over its degrees of freedom, at 20 draws for each solution. It is about 1 for uniform draws.
double chi_squared_of(const puzzle& problem, const generator<board>& draws) {
    constexpr int fair_share = 20;
    std::unordered_map<board, int> times;
    for (const board& each : solutions(problem)) times[each] = 0;
    for (const board& drawn : draws | std::views::take(fair_share * std::ssize(times))) ++times.at(drawn);
    double sum = 0;
    for (const auto& [each, drawn] : times) sum += std::pow(drawn - fair_share, 2) / fair_share;
    return sum / static_cast<double>(times.size() - 1);
}

void random_chi_squared(benchmark::State& state) {
    const puzzle problem = testing::randomly_blocked(static_cast<int>(state.range(0)),
                                                     static_cast<double>(state.range(1)) / 100, 1);
    const generator<board> draws =
        state.range(2) == 0 ? random_solutions(problem, 1) : first_of_each_seed(&problem);
    measure(state, [&] { state.counters["chi_squared"] = chi_squared_of(problem, draws); });
}
BENCHMARK(random_chi_squared)
    ->ArgNames({"n", "percent_blocked", "new_seeds"})
    ->ArgsProduct({{8, 10, 12, 13}, {0}, {0}})
    ->Args({11, 0, 1})
    ->Args({14, 20, 0})
    ->Args({20, 50, 0})
    ->Apply(repeated<1>);

/// The share of the boards that have a queen on each square.
std::vector<double> square_shares(int n, const generator<board>& boards, std::int64_t most) {
    std::vector<double> shares(static_cast<std::size_t>(n) * n);
    double total = 0;
    for (const board& each : boards | std::views::take(most)) {
        ++total;
        for (int row = 0; row < n; ++row) ++shares[row * n + each[row]];
    }
    for (double& share : shares) share /= total;
    return shares;
}

/// Sampling error alone gives a mean of 1, and a worst of about 3.
void random_squares(benchmark::State& state) {
    const auto n = static_cast<int>(state.range(0));
    const puzzle problem = testing::randomly_blocked(n, static_cast<double>(state.range(1)) / 100, 1);
    const auto draws = static_cast<int>(state.range(2));
    measure(state, [&] {
        const std::vector<double> truth =
            square_shares(n, solutions(problem, {.order = order::any}), INT64_MAX);
        const std::vector<double> drawn = square_shares(n, random_solutions(problem, 1), draws);
        const auto is_uncertain = [](double share) { return share > 0 && share < 1; };
        const auto uncertain = static_cast<double>(std::ranges::count_if(truth, is_uncertain));
        for (std::size_t at = 0; at < truth.size(); ++at) {
            if (!is_uncertain(truth[at])) continue;
            const double errors =
                std::abs(drawn[at] - truth[at]) / std::sqrt(truth[at] * (1 - truth[at]) / draws);
            state.counters["mean_squared_errors"] += errors * errors / uncertain;
            note_worst(state, "worst_standard_errors", errors, n);
        }
    });
}
BENCHMARK(random_squares)
    ->ArgNames({"n", "percent_blocked", "draws"})
    ->Args({16, 0, 100'000})
    ->Args({26, 68, 100'000})
    ->Apply(repeated<1>);
BENCHMARK(random_squares)->Name("slow_random_squares")->Args({30, 70, 2000})->Apply(repeated<1>);

double share_in_the_middle(const board& queens) {
    const auto n = static_cast<int>(queens.size());
    const auto is_middle = [n](int line) { return 3 * std::abs(2 * line - n + 1) < n; };
    double count = 0;
    for (int row = 0; row < n; ++row) count += is_middle(row) && is_middle(queens[row]) ? 1 : 0;
    return count / n;
}

/// The share of the queens in the middle ninth of the board, and how twice the moves change it.
void random_with_twice_the_moves(benchmark::State& state) {
    const puzzle problem(static_cast<int>(state.range(0)));
    const int draws = std::min(5'000'000 / problem.size(), 10'000);
    measure(state, [&] {
        detail::step_meter meter;
        detail::sliding_board slides(problem, 1, meter);
        detail::board_editor again(problem.size());
        double squared_changes = 0;
        for (const board& drawn : random_solutions(problem, 1) | std::views::take(draws)) {
            std::ranges::copy(drawn, again.columns().begin());
            slides.mix(again, slides.enough_sweeps());
            require(is_solution(again.current()), "a solution");
            const double change = share_in_the_middle(again.current()) - share_in_the_middle(drawn);
            state.counters["middle"] += share_in_the_middle(drawn) / draws;
            state.counters["change"] += change / draws;
            squared_changes += change * change;
        }
        state.counters["standard_error"] = std::sqrt(squared_changes) / draws;
    });
}
BENCHMARK(random_with_twice_the_moves)->Arg(100)->Arg(1000)->Arg(10'000)->Arg(100'000)->Apply(repeated<1>);

}  // namespace
}  // namespace nqueens::benchmarks
