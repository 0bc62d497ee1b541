#include <nqueens/nqueens.hpp>

#include <iostream>
#include <ranges>

int main() {
    // There are 92 solutions, but the search stops when the loop has had enough.
    for (const nqueens::board& b : nqueens::solutions(8) | std::views::take(1)) std::cout << b << '\n';
}
