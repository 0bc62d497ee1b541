#include "write/formats.hpp"

#include <nqueens/limits.hpp>

#include "chess_square.hpp"
#include "write/output.hpp"

namespace nqueens::cli {
namespace {

void write_row(output& out, int column, std::size_t n, std::string_view queen) {
    out.repeat('.', column);
    out << queen;
    out.repeat('.', n - 1 - column);
}

void write_grid(output& out, const board& queens, queen_marks marks) {
    for (std::size_t row = 0; row < queens.size(); ++row) {
        write_row(out, queens[row], queens.size(), marks.empty() ? "Q" : marks[row]);
        out << '\n';
    }
}

void write_columns(output& out, const board& queens, queen_marks /*marks*/) { out.write_line(queens); }

void write_json(output& out, const board& queens, queen_marks /*marks*/) {
    out << "\n[";
    for (std::size_t row = 0; row < queens.size(); ++row) {
        out << (row == 0 ? "\"" : ",\"");
        write_row(out, queens[row], queens.size(), "Q");
        out << '"';
    }
    out << ']';
}

void write_fen(output& out, const board& queens, queen_marks /*marks*/) {
    const int n = static_cast<int>(queens.size());
    for (int row = 0; row < n; ++row) {
        if (row > 0) out << '/';
        if (queens[row] > 0) out << queens[row];
        out << 'Q';
        if (queens[row] < n - 1) out << n - 1 - queens[row];
    }
    out << '\n';
}

void write_algebraic(output& out, const board& queens, queen_marks /*marks*/) {
    const int n = static_cast<int>(queens.size());
    for (int row = n - 1; row >= 0; --row)
        out << chess_square::of({row, queens[row]}, n).name() << (row > 0 ? "," : "");
    out << '\n';
}

}  // namespace

constinit const std::array<output_format, 6> output_formats{{
    {"grid", max_text_size, write_grid, "", "\n"},
    {"columns", max_size, write_columns},
    {"json", max_text_size, write_json, "[", ",", "\n]\n", "[]\n"},
    {"fen", max_size, write_fen},
    {"algebraic", max_chess_size, write_algebraic},
    {"svg", max_svg_size, nullptr},
}};

}  // namespace nqueens::cli
