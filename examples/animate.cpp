// Shows the backtracking move by move, up to the first solution. On a terminal it redraws the board
// in place; into a file or pipe it writes only the last frame.

#include <nqueens/nqueens.hpp>

#include <unistd.h>

#include <chrono>
#include <cstddef>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

int main() {
    using nqueens::textbook::step_kind;
    constexpr int n = 6;
    const bool on_terminal = isatty(STDOUT_FILENO) != 0;
    std::vector<std::string> rows(n, std::string(n, '.'));
    int moves = 0;

    for (const auto& [kind, at] : nqueens::textbook::steps(n)) {
        const auto row = static_cast<std::size_t>(at.row);
        const auto column = static_cast<std::size_t>(at.column);
        rows[row][column] = kind == step_kind::remove ? '.' : 'Q';
        if (on_terminal || kind == step_kind::solved) {
            if (on_terminal && moves > 0) std::cout << "\x1b[" << n << 'A';  // Back up over the last frame.
            for (const std::string& line : rows) std::cout << line << '\n';
        }
        if (kind == step_kind::solved) break;
        ++moves;
        if (on_terminal) std::this_thread::sleep_for(std::chrono::milliseconds(120));
    }
    std::cout << "solved in " << moves << " moves\n";
}
