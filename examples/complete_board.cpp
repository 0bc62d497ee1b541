// Finishes a partly filled board. Two solutions are enough to tell whether it has just one.

#include <nqueens/nqueens.hpp>

#include <iostream>
#include <ranges>
#include <vector>

namespace {

void judge(const nqueens::puzzle& p) {
    std::vector<nqueens::board> found;
    for (const nqueens::board& b : nqueens::solutions(p) | std::views::take(2)) found.push_back(b);
    if (found.size() == 1) {
        std::cout << "one solution:\n" << found[0] << '\n';
    } else {
        std::cout << (found.empty() ? "no solution\n" : "several solutions\n");
    }
}

}  // namespace

int main() {
    nqueens::puzzle nauck{8, {{3, 3}, {4, 1}}};  // Franz Nauck's puzzle of 1850.
    judge(nauck);
    nauck.block({1, 0});
    judge(nauck);
}
