// How often each square holds a queen, over all 14,772,512 boards of n = 16. Each thread reads its own shard
// from its own generator, so they share nothing until the end.

#include <nqueens/nqueens.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <future>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <thread>
#include <vector>

namespace {

constexpr int n = 16;
using table = std::array<std::array<std::uint64_t, n>, n>;

/// The order of the boards does not matter here, and `order::any` is over three times as fast as the default.
table tally(nqueens::shard own_shard) {
    table queens_on{};
    for (const nqueens::board& b :
         nqueens::solutions(n, {.order = nqueens::order::any, .shard = own_shard})) {
        for (std::size_t row = 0; row < n; ++row) ++queens_on[row][static_cast<std::size_t>(b[row])];
    }
    return queens_on;
}

}  // namespace

int main() {
    const std::uint32_t threads = std::max(std::thread::hardware_concurrency(), 1U);
    std::vector<std::future<table>> tallies(threads);
    for (std::uint32_t index = 0; index < threads; ++index)
        tallies[index] = std::async(std::launch::async, tally, nqueens::shard{index, threads});

    table total{};
    for (std::future<table>& result : tallies) {
        const table own = result.get();
        for (std::size_t row = 0; row < n; ++row)
            std::ranges::transform(total[row], own[row], total[row].begin(), std::plus{});
    }

    const std::uint64_t boards = std::reduce(total[0].begin(), total[0].end());
    std::cout << "queens on each square, per thousand of " << boards << " boards\n";
    for (const auto& row : total) {
        for (const std::uint64_t queens : row) std::cout << std::setw(3) << 1000 * queens / boards;
        std::cout << '\n';
    }
}
