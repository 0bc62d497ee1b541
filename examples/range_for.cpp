// Every board, one at a time.

#include <nqueens/nqueens.hpp>

#include <iostream>

int main() {
    for (const nqueens::board& b : nqueens::solutions(4)) std::cout << b << "\n\n";
}
