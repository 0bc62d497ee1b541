// A search with a deadline. Dictionary order is far too slow for n = 62, so this one runs out of time.

#include <nqueens/nqueens.hpp>

#include <chrono>
#include <iostream>

int main() {
    const nqueens::search_options options{.order = nqueens::order::lexicographic,
                                          .should_stop = nqueens::stop_after(std::chrono::milliseconds(50))};
    try {
        std::cout << (nqueens::first_solution(62, options) ? "found one\n" : "there is none\n");
    } catch (const nqueens::search_stopped&) {
        std::cout << "out of time\n";
    }
}
