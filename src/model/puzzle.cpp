#include <nqueens/limits.hpp>
#include <nqueens/puzzle.hpp>

#include "model/attacked_lines.hpp"
#include "model/checks.hpp"

#include <algorithm>
#include <iterator>

namespace nqueens {
namespace {

/// The first of these queens that an earlier one attacks, with the first of its attackers before it.
std::optional<std::pair<square, square>> first_attack_among(std::span<const square> queens, int n) {
    if (queens.size() < 2) return std::nullopt;
    detail::attacked_lines lines(n);
    std::vector<bool> taken_rows(n);
    for (const square queen : queens) {
        if (taken_rows[queen.row] || lines.attack(queen)) {
            const auto attacks = [=](square other) { return detail::attack_each_other(other, queen); };
            return std::pair{*std::ranges::find_if(queens, attacks), queen};
        }
        taken_rows[queen.row] = true;
        lines.add(queen);
    }
    return std::nullopt;
}

/// Tries only the squares where an open row meets an open column, so a nearly full board is quick at any
/// size.
generator<square> free_squares_in(const puzzle problem) {  // NOLINT(performance-*): the frame needs its own.
    const int n = problem.size();
    detail::attacked_lines lines(n);
    std::vector<bool> taken_rows(n);
    std::vector<bool> taken_columns(n);
    for (const square queen : problem.queens()) {
        lines.add(queen);
        taken_rows[queen.row] = true;
        taken_columns[queen.column] = true;
    }

    std::vector<int> open_columns;
    open_columns.reserve(n);
    for (int column = 0; column < n; ++column) {
        if (!taken_columns[column]) open_columns.push_back(column);
    }

    for (int row = 0; row < n; ++row) {
        if (taken_rows[row]) continue;
        for (const int column : open_columns) {
            const square candidate{row, column};
            if (!lines.attack(candidate) && !problem.is_blocked(candidate)) co_yield candidate;
        }
    }
}

}  // namespace

puzzle::puzzle(int n, const std::vector<square>& queens, const std::vector<square>& blocked) : size_(n) {
    detail::check_size(n, max_size, "a board");
    queens_.reserve(queens.size());
    blocked_.reserve(blocked.size());
    for (const square queen : queens) place(queen);
    for (const square closed : blocked) block(closed);
}

void puzzle::place(square queen) {
    detail::check_on_board(queen, size_);
    queens_.insert(queen);
}

void puzzle::block(square blocked) {
    detail::check_on_board(blocked, size_);
    blocked_.insert(blocked);
}

void puzzle::unplace(square queen) {
    detail::check_on_board(queen, size_);
    queens_.erase(queen);
}

void puzzle::unblock(square blocked) {
    detail::check_on_board(blocked, size_);
    blocked_.erase(blocked);
}

bool puzzle::is_blocked(square wanted) const noexcept { return blocked_.contains(wanted); }

std::optional<std::pair<square, square>> puzzle::conflict() const {
    // Every search asks this, and most puzzles have no conflict, so only those that have one are sorted.
    if (!first_attack_among(queens(), size_)) return std::nullopt;
    std::vector<square> sorted(queens().begin(), queens().end());
    std::ranges::sort(sorted);
    return first_attack_among(sorted, size_);
}

generator<square> puzzle::free_squares() const { return free_squares_in(*this); }

bool puzzle::accepts(const board& queens) const {
    const auto holds_queen = [&](square at) { return queens[at.row] == at.column; };
    return std::ssize(queens) == size_ && std::ranges::all_of(this->queens(), holds_queen) &&
           std::ranges::none_of(blocked(), holds_queen) && is_solution(queens);
}

bool puzzle::operator==(const puzzle& other) const noexcept {
    return size_ == other.size_ && queens_ == other.queens_ && blocked_ == other.blocked_;
}

}  // namespace nqueens
