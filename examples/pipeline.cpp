// Boards through a filter, and on to strings.

#include <nqueens/nqueens.hpp>

#include <iostream>
#include <ranges>
#include <string>

int main() {
    const auto starts_in_corner = [](const nqueens::board& b) { return b[0] == 0; };
    auto drawn = nqueens::solutions(5) | std::views::filter(starts_in_corner) | nqueens::lazy_take(2) |
                 std::views::transform(nqueens::to_string);
    for (const std::string& text : drawn) std::cout << text << "\n\n";
}
