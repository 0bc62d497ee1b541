#include "read/layout.hpp"

#include <nqueens/limits.hpp>

#include "words.hpp"

#include <algorithm>

namespace nqueens::cli {

int checked_size(const text_input& input, std::size_t line, std::int64_t size) {
    if (size < 0 || size > max_size) {
        input.fail_at(line, "size " + std::to_string(size) + " is outside the limits, 0 to " +
                                std::to_string(max_size));
    }
    return static_cast<int>(size);
}

void square_list::add(const text_input& input, const std::vector<std::int64_t>& numbers) {
    if (numbers.size() != 2) {
        input.fail("a square in " + name_ + " needs a row and a column, but this has " +
                   counted(numbers.size(), "number"));
    }
    const written_square at{numbers[0], numbers[1], input.line()};
    const auto [least, most] = std::minmax(at.row, at.column);
    if (least < origin_ || most > max_size) fail_off_board(input, at, "the board");
    if (most > std::max(farthest_.row, farthest_.column)) farthest_ = at;
    squares_.push_back({static_cast<int>(at.row) - origin_, static_cast<int>(at.column) - origin_});
}

std::vector<square> square_list::on_board(const text_input& input, int size) && {
    if (std::max(farthest_.row, farthest_.column) - origin_ >= size) {
        fail_off_board(input, farthest_, "a board of size " + std::to_string(size));
    }
    return std::move(squares_);
}

void square_list::fail_off_board(const text_input& input, written_square at, const std::string& board) const {
    input.fail_at(at.line, "the square [" + std::to_string(at.row) + ", " + std::to_string(at.column) +
                               "] is off " + board + " (" + name_ + " counts from " +
                               std::to_string(origin_) + ")");
}

}  // namespace nqueens::cli
