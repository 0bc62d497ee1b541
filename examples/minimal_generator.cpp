// A generator from <coroutine> alone. docs/tutorial.md says what nqueens::generator adds to it.

#include <coroutine>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <vector>

using board = std::vector<int>;  // For each row, the column of its queen.

class generator {
public:
    // The compiler looks for this name. It puts one in each coroutine's frame, and calls its members.
    // One that returns `suspend_always` makes the coroutine pause at that point.
    struct promise_type {
        generator get_return_object() { return generator(handle::from_promise(*this)); }
        static std::suspend_always initial_suspend() { return {}; }  // Run nothing until asked.
        std::suspend_always yield_value(const board& found) {        // `co_yield found` calls this.
            current = &found;
            return {};
        }
        static void return_void() {}
        static void unhandled_exception() { std::abort(); }
        static std::suspend_always final_suspend() noexcept { return {}; }  // Keep the frame, for `done`.

        const board* current = nullptr;
    };

    generator(const generator&) = delete;  // Two owners would destroy the frame twice.
    ~generator() { coroutine_.destroy(); }

    /// Runs the coroutine to its next `co_yield`. Null at the end.
    const board* next() {
        if (!coroutine_.done()) coroutine_.resume();
        return coroutine_.done() ? nullptr : coroutine_.promise().current;
    }

private:
    using handle = std::coroutine_handle<promise_type>;  // A pointer to a frame.

    explicit generator(handle coroutine) : coroutine_(coroutine) {}

    handle coroutine_;
};

bool is_safe(const board& queens, int column) {
    auto rows_apart = std::ssize(queens);
    for (const int other : queens) {
        if (other == column || std::abs(other - column) == rows_apart--) return false;
    }
    return true;
}

generator search(int n, board queens = {}) {
    if (std::ssize(queens) == n) co_yield queens;
    for (int column = 0; column < n; ++column) {
        if (!is_safe(queens, column)) continue;
        queens.push_back(column);
        generator below = search(n, queens);
        while (const board* found = below.next()) co_yield *found;  // Each board climbs through every level.
        queens.pop_back();
    }
}

int main() {
    generator boards = search(6);
    while (const board* found = boards.next()) {
        for (const int column : *found) std::cout << ' ' << column;
        std::cout << '\n';
    }
}
