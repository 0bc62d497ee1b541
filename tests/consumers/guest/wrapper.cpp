// A puzzle that only the beliefs solve, so that its boards depend on how floating point is rounded.

#include <nqueens/solutions.hpp>

#include <iostream>
#include <random>
#include <ranges>

int main() {  // NOLINT(*-exception-escape)
    constexpr int n = 100;
    std::mt19937 random(1);
    nqueens::puzzle scattered(n);
    for (int index = 0; index < n * n; ++index) {
        if (random() % 100 < 91) scattered.block({index / n, index % n});
    }
    for (const nqueens::board& b : nqueens::solutions(scattered) | std::views::take(20)) {
        for (const int column : b) std::cout << column << ' ';
    }
}
