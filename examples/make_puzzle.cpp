// Makes a puzzle with exactly one solution. It starts from that solution, and takes away each queen
// whose removal lets no second solution in. The queens that remain are the clues.
//
// No clue can be removed from the result. A puzzle with fewer clues may still exist, and another seed may
// find it.

#include <nqueens/nqueens.hpp>

#include <cstddef>
#include <iostream>
#include <random>
#include <ranges>
#include <utility>
#include <vector>

namespace {

/// The board's queens in a random order. std::shuffle would do, but its order for a given seed differs
/// between standard libraries.
std::vector<nqueens::square> shuffled_queens(const nqueens::board& answer, unsigned seed) {
    std::mt19937 random(seed);
    std::vector<nqueens::square> queens;
    for (int row = 0; const int column : answer) {
        queens.push_back({row++, column});
        const std::size_t other = random() % queens.size();
        std::swap(queens.back(), queens[other]);
    }
    return queens;
}

nqueens::puzzle puzzle_for(const nqueens::board& answer, unsigned seed) {
    // The queens tried first are the likeliest to go, so a random order spreads the clues over the board.
    const std::vector<nqueens::square> queens = shuffled_queens(answer, seed);
    nqueens::puzzle p(static_cast<int>(answer.size()), queens);
    for (const nqueens::square queen : queens) {
        p.unplace(queen);
        const bool is_unique = std::ranges::distance(nqueens::solutions(p) | std::views::take(2)) == 1;
        if (!is_unique) p.place(queen);
    }
    return p;
}

}  // namespace

int main() {
    constexpr unsigned seed = 1;
    for (const nqueens::board& answer : nqueens::solutions(10) | std::views::take(1))
        std::cout << puzzle_for(answer, seed) << "\n\n" << answer << '\n';
}
