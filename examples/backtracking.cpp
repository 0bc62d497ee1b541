// The search of docs/tutorial.md. Copy it, change the rule in `is_safe`, and link it with the library.

#include <nqueens/nqueens.hpp>

#include <cstdlib>
#include <iostream>
#include <iterator>
#include <ranges>
#include <string>
#include <vector>

/// `queens` has the column of the queen in each row so far. Is this column safe in the next row?
bool is_safe(const std::vector<int>& queens, int column) {
    auto down = std::ssize(queens);
    for (const int other : queens) {
        const int across = std::abs(column - other);
        if (across == 0 || across == down) return false;
        --down;
    }
    return true;
}

nqueens::generator<nqueens::board> search(int n, std::vector<int> queens = {}) {
    if (std::ssize(queens) == n) co_yield nqueens::board(queens);
    for (int column = 0; column < n; ++column) {
        if (!is_safe(queens, column)) continue;
        queens.push_back(column);
        co_yield nqueens::elements_of(search(n, queens));
        queens.pop_back();
    }
}

int main() {
    const auto in_corner = [](const nqueens::board& b) { return b[0] == 0; };
    auto drawn = search(5) | std::views::filter(in_corner) | std::views::transform(nqueens::to_string);
    for (const std::string& text : drawn | nqueens::lazy_take(1)) std::cout << text << '\n';
}
