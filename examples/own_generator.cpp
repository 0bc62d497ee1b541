// The generator serves any coroutine: here, the first five of the 2^64 - 1 moves of the Tower of Hanoi.

#include <nqueens/generator.hpp>

#include <iostream>
#include <ranges>
#include <string>

namespace {

nqueens::generator<std::string> hanoi(int discs, char from, char to, char spare) {
    if (discs == 0) co_return;
    co_yield nqueens::elements_of(hanoi(discs - 1, from, spare, to));
    co_yield "disc " + std::to_string(discs) + " from " + from + " to " + to;
    co_yield nqueens::elements_of(hanoi(discs - 1, spare, to, from));
}

}  // namespace

int main() {
    for (const std::string& move : hanoi(64, 'A', 'C', 'B') | std::views::take(5)) std::cout << move << '\n';
}
