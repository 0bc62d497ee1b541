#include <nqueens/nqueens.hpp>

#include <iostream>
#include <ranges>

int main() {
    for (const nqueens::board& b : nqueens::solutions(6) | std::views::take(1)) std::cout << b << '\n';
    std::cout << nqueens::count(12) << " solutions for n = 12\n";
}
