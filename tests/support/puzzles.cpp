#include "support/puzzles.hpp"

#include <nqueens/solutions.hpp>

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <random>
#include <utility>

namespace nqueens::testing {
namespace {

// The standard fixes what std::mt19937 gives, but not what its distributions make of that.
int below(std::mt19937& random, int bound) {
    return static_cast<int>(random() % static_cast<unsigned>(bound));
}

std::vector<int> shuffled_lines(int n, std::mt19937& random) {
    std::vector<int> lines(n);
    std::iota(lines.begin(), lines.end(), 0);
    for (int left = n; left > 1; --left) std::swap(lines[left - 1], lines[below(random, left)]);
    return lines;
}

bool attacks(square a, square b) {
    return a.row == b.row || a.column == b.column || std::abs(a.row - b.row) == std::abs(a.column - b.column);
}

void extend(const puzzle& problem, std::vector<int>& columns, std::vector<board>& found) {
    const int row = static_cast<int>(columns.size());
    if (row == problem.size()) {
        found.emplace_back(columns);
        return;
    }
    for (int column = 0; column < problem.size(); ++column) {
        const square at{row, column};
        bool free = std::ranges::none_of(problem.queens(),
                                         [&](square given) { return given != at && attacks(given, at); });
        for (int above = 0; free && above < row; ++above) free = !attacks({above, columns[above]}, at);
        if (!free || std::ranges::find(problem.blocked(), at) != problem.blocked().end()) continue;
        columns.push_back(column);
        extend(problem, columns, found);
        columns.pop_back();
    }
}

}  // namespace

std::vector<board> oracle(const puzzle& problem) {
    std::vector<int> columns;
    std::vector<board> found;
    extend(problem, columns, found);
    return found;
}

puzzle random_puzzle(std::uint32_t seed, int largest) {
    std::mt19937 random(seed);
    const int n = std::max(below(random, largest), below(random, largest)) + 1;
    const double share = below(random, 6) / 10.0;
    puzzle problem = randomly_blocked(n, share, seed + 1);
    for (int givens = below(random, 3); givens > 0; --givens)
        problem.place({below(random, n), below(random, n)});
    return problem;
}

puzzle randomly_blocked(int n, double share, std::uint32_t seed) {
    std::mt19937 random(seed);
    puzzle problem(n);
    for (int row = 0; row < n; ++row) {
        for (int column = 0; column < n; ++column) {
            if (below(random, 10'000) < share * 10'000) problem.block({row, column});
        }
    }
    return problem;
}

puzzle part_of_solution(int n, int open_rows, std::uint32_t seed) {
    std::mt19937 random(seed);
    const board solution = *random_solutions(n, seed).begin();
    puzzle problem(n);
    const std::vector<int> rows = shuffled_lines(n, random);
    for (int index = open_rows; index < n; ++index) problem.place({rows[index], solution[rows[index]]});
    return problem;
}

puzzle placed_one_by_one(int n, int count, std::uint32_t seed) {
    std::mt19937 random(seed);
    std::vector<int> rows = shuffled_lines(n, random);
    std::vector<int> columns = shuffled_lines(n, random);
    std::vector<bool> rising(n + n);
    std::vector<bool> falling(n + n);
    puzzle problem(n);
    for (std::size_t misses = 0;
         std::ssize(problem.queens()) < count && misses < 20 * rows.size() * rows.size();) {
        int& row = rows[below(random, static_cast<int>(rows.size()))];
        int& column = columns[below(random, static_cast<int>(columns.size()))];
        ++misses;
        if (rising[row + column] || falling[row - column + n]) continue;
        rising[row + column] = falling[row - column + n] = true;
        problem.place({std::exchange(row, rows.back()), std::exchange(column, columns.back())});
        rows.pop_back();
        columns.pop_back();
        misses = 0;
    }
    return problem;
}

puzzle confined(int n, int rows, int columns, bool transposed) {
    puzzle problem(n);
    for (int line = n - rows; line < n; ++line) {
        for (int other = columns; other < n; ++other)
            problem.block(transposed ? square{other, line} : square{line, other});
    }
    return problem;
}

}  // namespace nqueens::testing
