#include "support/puzzles.hpp"

#include <nqueens/solutions.hpp>

#include <algorithm>
#include <cmath>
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

square turned(square at, int n, int side) {
    if ((side & 4) != 0) std::swap(at.row, at.column);
    return {(side & 2) != 0 ? n - 1 - at.row : at.row, (side & 1) != 0 ? n - 1 - at.column : at.column};
}

std::vector<square> all_squares(int n) {
    std::vector<square> squares(static_cast<std::size_t>(n) * n);
    for (int index = 0; square & at : squares) {
        at = {index / n, index % n};
        ++index;
    }
    return squares;
}

puzzle first_that_fit(int n, int count, const std::vector<square>& order) {
    puzzle problem(n);
    for (const square at : order) {
        if (std::ssize(problem.queens()) < count &&
            std::ranges::none_of(problem.queens(), [&](square given) { return attacks(given, at); }))
            problem.place(at);
    }
    return problem;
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

puzzle region(int n, const std::function<bool(int row, int column)>& is_blocked) {
    puzzle problem(n);
    for (const square at : all_squares(n)) {
        if (is_blocked(at.row, at.column)) problem.block(at);
    }
    return problem;
}

puzzle blocked_band(int n, int width) {
    return region(n, [=](int row, int column) { return std::abs(row - column) < width; });
}

puzzle chequered(int n, int block_size, int colour) {
    return region(
        n, [=](int row, int column) { return (row / block_size + column / block_size) % 2 == colour; });
}

puzzle blocked_diagonals(int n, int count, int kept, std::uint32_t seed) {
    std::mt19937 random(seed);
    while (true) {
        std::vector<bool> is_chosen(std::size_t{4} * n);
        const std::vector<int> order = shuffled_lines(4 * n - 2, random);
        for (int index = 0; index < count; ++index) is_chosen[order[index]] = true;
        const auto is_blocked = [&](int row, int column) {
            return is_chosen[row + column] || is_chosen[3 * n - 2 + row - column];
        };
        std::vector<int> free_on(std::size_t{2} * n);
        for (const auto [row, column] : all_squares(n)) {
            for (const int line : {row, n + column}) free_on[line] += is_blocked(row, column) ? 0 : 1;
        }
        if (std::ranges::min(free_on) >= kept) return region(n, is_blocked);
    }
}

puzzle loose_rows(int n, int loose, std::uint32_t seed) {
    std::mt19937 random(seed);
    const board solution = *random_solutions(n, seed).begin();
    const int first = below(random, n - loose + 1);
    return region(n, [&](int row, int column) {
        return (row < first || row >= first + loose) && column != solution[row];
    });
}

puzzle structured_puzzle(int n, std::uint32_t seed) {
    std::mt19937 random(seed);
    const int a = 1 + below(random, n / 2);
    const int b = 1 + below(random, n / 2);
    const auto with_givens = [&](puzzle problem, int open_rows) {
        const puzzle solved = part_of_solution(n, std::min(n, open_rows), seed);
        for (const square queen : solved.queens()) {
            if (!problem.is_blocked(queen)) problem.place(queen);
        }
        return problem;
    };
    switch (seed % 6) {
        case 0: return loose_rows(n, std::min(n, 8 + below(random, 9)), seed);
        case 1: return with_givens(blocked_diagonals(n, 2 * n / 3, 1, seed), 17);
        case 2: return with_givens(region(n, [&](int row, int column) { return row < a && column < b; }), 15);
        case 3:
            return with_givens(region(n, [&](int row, int column) { return std::abs(row - column) < a / 2; }),
                               15);
        case 4:
            return with_givens(region(n, [&](int row, int) { return row >= n - a && below(random, n) >= 4; }),
                               14);
        default: return randomly_blocked(n, std::max(1 - 7.0 / n, 0.2), seed);
    }
}

puzzle first_fit(int n, int count) { return first_that_fit(n, count, all_squares(n)); }

puzzle packed_in_centre(int n, int count, std::uint32_t seed) {
    std::mt19937 random(seed);
    const std::vector<int> luck = shuffled_lines(n * n, random);
    std::vector<square> order = all_squares(n);
    std::ranges::sort(order, {}, [&](square at) {
        return std::pair{std::max(std::abs(at.row - n / 2), std::abs(at.column - n / 2)),
                         luck[at.row * n + at.column]};
    });
    return first_that_fit(n, count, order);
}

puzzle staircase(int n, int count) {
    puzzle problem(n);
    for (int row = 0; row < count; ++row) problem.place({row, row < n / 2 ? 2 * row + 1 : 2 * (row - n / 2)});
    return problem;
}

puzzle turned(const puzzle& problem, int side) {
    std::mt19937 random(side);
    const auto shuffled = [&](std::span<const square> squares) {
        std::vector<square> images;
        for (const int index : shuffled_lines(static_cast<int>(squares.size()), random))
            images.push_back(turned(squares[index], problem.size(), side));
        return images;
    };
    const std::vector<square> queens = shuffled(problem.queens());
    return puzzle(problem.size(), queens, shuffled(problem.blocked()));
}

board turned(const board& queens, int side) {
    std::vector<int> columns(queens.size());
    for (int row = 0; const int column : queens) {
        const square at = turned({row++, column}, static_cast<int>(queens.size()), side);
        columns[at.row] = at.column;
    }
    return board(std::move(columns));
}

std::vector<hard_puzzle> hard_puzzles() {
    const auto quadrant = [](int n) {
        return region(n, [n](int row, int column) { return row < n / 2 && column < n / 2; });
    };
    return {
        {"corner_20", false,
         [] { return region(20, [](int row, int column) { return row + column < 10; }); }},
        {"quadrant_24", false, [=] { return quadrant(24); }},
        {"quadrant_100", false, [=] { return quadrant(100); }},
        {"quadrant_1000", false, [=] { return quadrant(1000); }},
        {"colour_40", false,
         [] { return region(40, [](int row, int column) { return (row + column) % 2 == 1; }); }},
        {"band_24", false, [] { return blocked_band(24, 6); }},
        {"band_100", false, [] { return blocked_band(100, 25); }},
        {"centre_100", false, [] { return packed_in_centre(100, 25, 1); }},
        {"centre_300", false, [] { return packed_in_centre(300, 99, 1); }},
        {"far_corners_100", true,
         [] { return region(100, [](int row, int column) { return std::abs(row - column) > 50; }); }},
        {"first_fit_64", true, [] { return first_fit(64, 21); }},
        {"first_fit_100", true, [] { return first_fit(100, 33); }},
        {"first_fit_200", true, [] { return first_fit(200, 66); }},
        {"scattered_100", true, [] { return randomly_blocked(100, 0.91, 1); }},
        {"scattered_200", true, [] { return randomly_blocked(200, 0.95, 1); }},
        {"scattered_500", true, [] { return randomly_blocked(500, 0.975, 1); }},
        {"staircase_1000", true, [] { return staircase(1000, 600); }},
    };
}

}  // namespace nqueens::testing
