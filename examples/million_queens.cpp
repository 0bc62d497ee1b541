// The same one-liner works at any size.

#include <nqueens/nqueens.hpp>

#include <iostream>
#include <ranges>

int main() {
    for (const nqueens::board& b : nqueens::solutions(1'000'000) | std::views::take(3)) {
        std::cout << b.size() << " queens, " << (nqueens::is_solution(b) ? "none" : "some") << " attacked\n";
    }
}
