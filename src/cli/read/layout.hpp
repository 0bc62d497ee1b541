#pragma once

#include <nqueens/square.hpp>

#include "read/text_input.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace nqueens::cli {

/// What every format is read into: a puzzle, or a board to check. Its squares are on the board.
struct layout {
    int size = 0;
    std::vector<square> queens = {};
    std::vector<square> blocked = {};
    std::size_t line = 0;  ///< Where it starts.
};

using layout_sink = std::function<void(const layout&)>;

/// The size as an int. Fails, naming the line, if the library would refuse it.
int checked_size(const text_input& input, std::size_t line, std::int64_t size);

/// The squares of one parameter, in a file that may give the size only afterwards.
class square_list {
public:
    /// `origin` is the number that the format gives the first row and column.
    square_list(std::string name, int origin) : name_(std::move(name)), origin_(origin) {}

    /// Takes the numbers of one square, read on the current line.
    void add(const text_input& input, const std::vector<std::int64_t>& numbers);

    /// Fails, naming its line, if a square is off a board of this size.
    std::vector<square> on_board(const text_input& input, int size) &&;

private:
    struct written_square {
        std::int64_t row = -1;
        std::int64_t column = -1;
        std::size_t line = 0;
    };

    [[noreturn]] void fail_off_board(const text_input& input, written_square at,
                                     const std::string& board) const;

    std::string name_;
    int origin_;
    std::vector<square> squares_;
    written_square farthest_;
};

}  // namespace nqueens::cli
