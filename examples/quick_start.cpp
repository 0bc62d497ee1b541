#include <nqueens/nqueens.hpp>

#include <iostream>
#include <ranges>

int main() {
    for (const nqueens::board& b : nqueens::solutions(20) | std::views::take(3)) {
        for (const int column : b) std::cout << ' ' << column;
        std::cout << '\n';
    }
}
