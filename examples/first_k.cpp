// The first three of the 39,029,188,884 boards of n = 20, and then the next two.

#include <nqueens/nqueens.hpp>

#include <iostream>
#include <ranges>

int main() {
    const nqueens::generator<nqueens::board> boards = nqueens::solutions(20);
    for (const int k : {3, 2}) {
        std::cout << k << " boards:\n";
        for (const nqueens::board& b : boards | std::views::take(k)) {
            for (const int column : b) std::cout << ' ' << column;
            std::cout << '\n';
        }
    }
}
