#pragma once

#include <nqueens/board.hpp>
#include <nqueens/svg.hpp>

#include "failure.hpp"
#include "terminal.hpp"
#include "write/formats.hpp"
#include "write/output.hpp"

#include <utility>
#include <vector>

namespace nqueens::cli {

/// Writes the boards of one puzzle in one format. The puzzle and the output must outlive it.
class board_writer {
public:
    board_writer(const output_format& format, const puzzle& problem, output& out)
        : format_(format), problem_(&problem), out_(&out) {
        if (format.name != "grid" || !wants_colour()) return;
        marks_.assign(problem.size(), "\x1b[1;33mQ\x1b[0m");
        for (const square given : problem.queens()) marks_[given.row] = "\x1b[1;36mQ\x1b[0m";
    }

    void write(const board& queens) {
        if (format_.write == nullptr) return hold(queens);
        const std::string_view gap = std::exchange(is_empty_, false) ? format_.before_first : format_.between;
        if (!gap.empty()) *out_ << gap;
        format_.write(*out_, queens, marks_);
    }

    /// Makes the output well-formed, after any number of boards.
    void finish() {
        if (format_.write == nullptr) *out_ << to_svg_sheet(*problem_, held_);
        *out_ << (is_empty_ ? format_.without_boards : format_.after_last);
    }

private:
    /// A picture's size stands in its first line, so its boards wait for `finish`. The limits keep that
    /// memory small, and the picture legible.
    void hold(const board& queens) {
        constexpr std::size_t max_boards = 1000;
        constexpr std::size_t max_squares = 1'000'000;
        if (held_.size() == max_boards || (held_.size() + 1) * queens.size() * queens.size() > max_squares) {
            throw failure("a picture holds at most " + std::to_string(held_.size()) +
                          " boards of this size, and there are more: use --take " +
                          std::to_string(held_.size()) + " or less, or --format columns");
        }
        held_.push_back(queens);
    }

    output_format format_;
    const puzzle* problem_;
    output* out_;
    std::vector<std::string_view> marks_;
    std::vector<board> held_;
    bool is_empty_ = true;
};

}  // namespace nqueens::cli
