// LeetCode 51, "N-Queens", and its expected output for n = 4.

#include <nqueens/nqueens.hpp>

#include <iostream>
#include <string>
#include <utility>
#include <vector>

namespace {

std::vector<std::vector<std::string>> solve_n_queens(int n) {
    std::vector<std::vector<std::string>> answer;
    for (const nqueens::board& b : nqueens::solutions(n)) answer.push_back(nqueens::to_rows(b));
    return answer;
}

}  // namespace

int main() {
    std::cout << '[';
    for (const char* between_boards = ""; const std::vector<std::string>& rows : solve_n_queens(4)) {
        std::cout << std::exchange(between_boards, ",") << '[';
        for (const char* between_rows = ""; const std::string& row : rows) {
            std::cout << std::exchange(between_rows, ",") << '"' << row << '"';
        }
        std::cout << ']';
    }
    std::cout << "]\n";
}
