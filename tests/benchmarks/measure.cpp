#include "measure.hpp"

#include <nqueens/solutions.hpp>

#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <limits>
#include <ranges>
#include <stdexcept>

namespace nqueens::benchmarks {
namespace {

constexpr double unmeasured = std::numeric_limits<double>::infinity();

/// Google Benchmark shows the mean of the rounds, so the last round is given the rest of the sum.
void report(benchmark::State& state, double best, benchmark::IterationCount round) {
    state.SetIterationTime(round == state.max_iterations ? best * static_cast<double>(round) : 0);
}

double status_megabytes(const std::string& name) {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != name) {
    }
    double kilobytes = 0;
    require(static_cast<bool>(status >> kilobytes), "/proc/self/status has " + name);
    return kilobytes * 1024 / 1e6;
}

}  // namespace

void require(bool right, const std::string& what) {
    if (!right) throw std::logic_error("check failed: " + what);
}

double seconds_of(const work& timed) {
    const auto start = std::chrono::steady_clock::now();
    timed();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double best_time(benchmark::State& state, const work& timed) {
    double best = unmeasured;
    for (benchmark::IterationCount round = 1; state.KeepRunning(); ++round) {
        best = std::min(best, seconds_of(timed));
        report(state, best, round);
    }
    return best;
}

void race(benchmark::State& state, const work& rival, const work& ours, int our_runs) {
    double our_best = unmeasured;
    double rival_best = unmeasured;
    for (benchmark::IterationCount round = 1; state.KeepRunning(); ++round) {
        rival_best = std::min(rival_best, seconds_of(rival));
        for (int run = 0; run < our_runs; ++run) our_best = std::min(our_best, seconds_of(ours));
        report(state, our_best, round);
    }
    state.counters["rival_ms"] = rival_best * 1e3;
    state.counters["speedup"] = rival_best / our_best;
}

double peak_megabytes(const work& measured) {
    static_cast<void>(malloc_trim(0));
    require(static_cast<bool>(std::ofstream("/proc/self/clear_refs") << "5" << std::flush),
            "the peak can be reset");
    const double before = status_megabytes("VmRSS:");
    measured();
    return status_megabytes("VmHWM:") - before;
}

std::size_t read_first(const puzzle& problem, std::size_t wanted) {
    std::size_t read = 0;
    for (const board& found : solutions(problem) | std::views::take(static_cast<std::ptrdiff_t>(wanted))) {
        ++read;
        if (read <= 3 || read % 10'000 == 0) require(problem.accepts(found), "a board solves its puzzle");
    }
    return read;
}

}  // namespace nqueens::benchmarks
