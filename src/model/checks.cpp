#include "model/checks.hpp"

#include <stdexcept>
#include <string>

namespace nqueens::detail {

void check_size(std::int64_t n, int limit, std::string_view purpose) {
    if (n >= 0 && n <= limit) return;
    throw std::invalid_argument("size " + std::to_string(n) + " is outside the limits for " +
                                std::string(purpose) + ", 0 to " + std::to_string(limit));
}

void check_same_size(std::int64_t board_size, int n) {
    if (board_size == n) return;
    throw std::invalid_argument("the board has size " + std::to_string(board_size) +
                                ", but the puzzle has size " + std::to_string(n));
}

void check_shard(shard wanted) {
    if (wanted.index < wanted.total) return;
    throw std::invalid_argument("there is no shard " + std::to_string(wanted.index) + " of " +
                                std::to_string(wanted.total) +
                                ": the index counts from 0 and must be below the total");
}

void check_on_board(square checked, int n) {
    if (checked.row >= 0 && checked.row < n && checked.column >= 0 && checked.column < n) return;
    throw std::out_of_range("row " + std::to_string(checked.row) + ", column " +
                            std::to_string(checked.column) + " is off a board of size " + std::to_string(n) +
                            " (both count from 0)");
}

}  // namespace nqueens::detail
