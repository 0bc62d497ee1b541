#pragma once

// The formats, and the table of them.

#include <nqueens/board.hpp>
#include <nqueens/limits.hpp>
#include <nqueens/svg.hpp>

#include "chess_square.hpp"
#include "failure.hpp"
#include "terminal.hpp"
#include "write/output.hpp"

#include <array>
#include <utility>
#include <vector>

namespace nqueens::cli {

/// How each row's queen is shown in colour. Empty without colour.
using queen_marks = std::span<const std::string_view>;

inline void write_row(output& out, int column, std::size_t n, std::string_view queen) {
    out.repeat('.', column);
    out << queen;
    out.repeat('.', n - 1 - column);
}

inline void write_grid(output& out, const board& queens, queen_marks marks) {
    for (std::size_t row = 0; row < queens.size(); ++row) {
        write_row(out, queens[row], queens.size(), marks.empty() ? "Q" : marks[row]);
        out << '\n';
    }
}

inline void write_columns(output& out, const board& queens, queen_marks /*marks*/) { out.write_line(queens); }

inline void write_json(output& out, const board& queens, queen_marks /*marks*/) {
    out << "\n[";
    for (std::size_t row = 0; row < queens.size(); ++row) {
        out << (row == 0 ? "\"" : ",\"");
        write_row(out, queens[row], queens.size(), "Q");
        out << '"';
    }
    out << ']';
}

inline void write_fen(output& out, const board& queens, queen_marks /*marks*/) {
    const int n = static_cast<int>(queens.size());
    for (int row = 0; row < n; ++row) {
        if (row > 0) out << '/';
        if (queens[row] > 0) out << queens[row];
        out << 'Q';
        if (queens[row] < n - 1) out << n - 1 - queens[row];
    }
    out << '\n';
}

inline void write_algebraic(output& out, const board& queens, queen_marks /*marks*/) {
    const int n = static_cast<int>(queens.size());
    for (int row = n - 1; row >= 0; --row)
        out << chess_square::of({row, queens[row]}, n).name() << (row > 0 ? "," : "");
    out << '\n';
}

struct output_format {
    std::string_view name;
    int max_size;
    void (*write)(output&, const board&, queen_marks);  ///< None for a picture.
    std::string_view before_first = {};
    std::string_view between = {};
    std::string_view after_last = {};
    std::string_view without_boards = {};
};

/// The default comes first.
inline constexpr std::array<output_format, 6> output_formats{{
    {"grid", max_text_size, write_grid, "", "\n"},
    {"columns", max_size, write_columns},
    {"json", max_text_size, write_json, "[", ",", "\n]\n", "[]\n"},
    {"fen", max_size, write_fen},
    {"algebraic", max_chess_size, write_algebraic},
    {"svg", max_svg_size, nullptr},
}};

/// Writes the boards of one puzzle in one format. The puzzle and the output must outlive it.
class board_writer {
public:
    board_writer(const output_format& format, const puzzle& problem, output& out)
        : format_(format), problem_(&problem), out_(&out) {
        if (format.write != write_grid || !wants_colour()) return;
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
