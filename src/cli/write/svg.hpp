#pragma once

#include <nqueens/board.hpp>

#include "write/board_writer.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

namespace nqueens::cli {

/// One picture of all the boards, as a sheet. Its size stands in its first line, so the boards are
/// held until `finish`; the limits keep that memory small, and the picture legible.
class svg_writer final : public board_writer {
public:
    static constexpr int max_size = 200;
    static constexpr std::size_t max_boards = 1000;
    static constexpr std::size_t max_squares = 1'000'000;

    using board_writer::board_writer;

    void write(const board& queens) override;
    void finish() override;

private:
    void define_shapes();
    void draw(std::string_view shape, square at);

    std::vector<board> boards_;
};

}  // namespace nqueens::cli
