#include <nqueens/limits.hpp>
#include <nqueens/puzzle.hpp>

#include "model/checks.hpp"

#include <algorithm>
#include <iterator>

namespace nqueens {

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

bool puzzle::accepts(const board& queens) const {
    const auto holds_queen = [&](square at) { return queens[at.row] == at.column; };
    return std::ssize(queens) == size_ && std::ranges::all_of(this->queens(), holds_queen) &&
           std::ranges::none_of(blocked(), holds_queen) && is_solution(queens);
}

bool puzzle::equals(const puzzle& other) const noexcept {
    return size_ == other.size_ && queens_ == other.queens_ && blocked_ == other.blocked_;
}

}  // namespace nqueens
