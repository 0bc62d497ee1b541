#pragma once

// Every benchmark checks its answers, and reports the best of a few rounds: noise only ever adds time.

#include <nqueens/puzzle.hpp>

#include <benchmark/benchmark.h>

#include <cstddef>
#include <functional>
#include <string>

namespace nqueens::benchmarks {

using work = std::function<void()>;

/// Throws, which ends the whole run with a failure, unless the answer is right.
void require(bool right, const std::string& what);

double seconds_of(const work& timed);

/// Reports the best round, and returns it.
double best_time(benchmark::State& state, const work& timed);

/// Runs both in turn in every round. Reports our time, the rival's, and their ratio as `speedup`.
/// A rival that takes far longer gets one run against `our_runs` of ours.
void race(benchmark::State& state, const work& rival, const work& ours, int our_runs = 1);

/// How far the resident memory rises above its level at the start, in MB.
double peak_megabytes(const work& measured);

/// Reads up to `wanted` solutions, checks the first few, and returns how many there were.
std::size_t read_first(const puzzle& problem, std::size_t wanted);

/// Sets a benchmark up for the functions above.
template <int Rounds>
void rounds(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(Rounds)->UseManualTime()->Unit(benchmark::kMillisecond);
}

}  // namespace nqueens::benchmarks
