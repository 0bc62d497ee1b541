// Makes a puzzle from a solution: takes its queens away, one by one, while no other solution appears.

#include <nqueens/nqueens.hpp>

#include <iostream>
#include <ranges>

namespace {

nqueens::puzzle puzzle_for(const nqueens::board& answer) {
    const int n = static_cast<int>(answer.size());
    nqueens::puzzle p(n);
    for (int row = 0; row < n; ++row) p.place({row, answer[row]});
    for (int row = 0; row < n; ++row) {
        p.unplace({row, answer[row]});
        const bool is_unique = std::ranges::distance(nqueens::solutions(p) | std::views::take(2)) == 1;
        if (!is_unique) p.place({row, answer[row]});
    }
    return p;
}

}  // namespace

int main() {
    for (const nqueens::board& answer : nqueens::solutions(10) | std::views::take(1))
        std::cout << puzzle_for(answer) << "\n\n" << answer << '\n';
}
