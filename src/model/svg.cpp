// A picture has no ids, and so no <use> or <pattern>: each shape is written out where it is drawn. All the
// pictures inside an HTML page share their ids, so one picture could otherwise be drawn with another's parts.

#include <nqueens/limits.hpp>
#include <nqueens/svg.hpp>

#include "model/checks.hpp"

#include <algorithm>
#include <iterator>
#include <locale>
#include <sstream>
#include <string_view>
#include <vector>

namespace nqueens {
namespace {

constexpr int cell = 40;  // The shapes below are drawn for a square of this size.
constexpr int gap = 24;

/// Something drawn on a square.
struct shape {
    std::string_view attributes;
    std::string_view outline;  ///< Path data, relative to the square's top left corner.
};

constexpr std::string_view whole_square = "h40v40h-40z";
constexpr shape given_square{R"(class="nqueens-given" fill="#7db8e8")", whole_square};
constexpr shape blocked_square{R"(class="nqueens-blocked" fill="#8a8580")", whole_square};
constexpr shape cross{R"(stroke="#f2e6cf" stroke-width="3")", "m12 12 16 16m0-16-16 16"};

// A crown with four round tips, above its base. It is a path, so that no font is needed.
constexpr shape crown{R"(class="nqueens-queen" fill="#1f1b16")",
                      "m11 29-3.7-13.7a2.3 2.3 0 1 1 1-.4l6.2 7.1.4-10.7a2.3 2.3 0 1 1 .7-.1l4.4 9.8"
                      " 4.4-9.8a2.3 2.3 0 1 1 .7.1l.4 10.7 6.2-7.1a2.3 2.3 0 1 1 1 .4l-3.7 13.7z"
                      "m-1 2h20v4h-20z"};

/// How many boards go in a row, for a sheet about twice as wide as it is tall.
int boards_across(int boards) {
    int across = 1;
    while (across < boards && across * across < 2 * boards) ++across;
    const int down = std::max((boards + across - 1) / across, 1);
    return std::max((boards + down - 1) / down, 1);
}

/// Draws the shape on each of the squares, as one path.
void draw(std::ostream& out, const shape& drawn, std::span<const square> squares) {
    if (squares.empty()) return;
    out << "<path " << drawn.attributes << " d=\"\n";
    for (const square at : squares)
        out << 'M' << at.column * cell << ' ' << at.row * cell << drawn.outline << '\n';
    out << "\"/>\n";
}

/// The dark squares are one path: a stripe along every other row, and one down every other column.
/// The even-odd rule leaves the squares where two stripes cross light.
void draw_chessboard(std::ostream& out, int n) {
    const int side = n * cell;
    out << R"(<rect width=")" << side << R"(" height=")" << side
        << R"(" fill="#f2e6cf" stroke="#6b5233" stroke-width="4" paint-order="stroke"/>)" << '\n'
        << R"(<path fill="#c9a97e" fill-rule="evenodd" d=")";
    for (int start = cell; start < side; start += 2 * cell) {
        out << "M0 " << start << 'H' << side << 'v' << cell << "H0z";
        out << 'M' << start << " 0V" << side << 'h' << cell << "V0z";
    }
    out << "\"/>\n";
}

void draw_board(std::ostream& out, const puzzle& problem, std::span<const square> queens) {
    draw_chessboard(out, problem.size());
    draw(out, blocked_square, problem.blocked());
    draw(out, cross, problem.blocked());
    draw(out, given_square, problem.queens());
    draw(out, crown, queens);
}

std::vector<square> queens_of(const board& queens) {
    std::vector<square> squares;
    for (int row = 0; const int column : queens) squares.push_back({row++, column});
    return squares;
}

std::string title_of(const puzzle& problem, std::span<const board> boards) {
    const std::string queens = std::to_string(problem.size()) + " queens";
    if (boards.empty()) return "A puzzle for " + queens;
    const bool are_solved = std::ranges::all_of(boards, [&](const board& b) { return problem.accepts(b); });
    return std::to_string(boards.size()) + (are_solved ? " solution" : " board") +
           (boards.size() == 1 ? " with " : "s with ") + queens;
}

}  // namespace

std::string to_svg(const board& queens) {
    return to_svg_sheet(puzzle(static_cast<int>(queens.size())), {&queens, 1});
}

std::string to_svg_sheet(const puzzle& problem, std::span<const board> boards) {
    detail::check_size(problem.size(), max_svg_size, "a picture");
    for (const board& queens : boards) detail::check_same_size(std::ssize(queens), problem.size());
    const int count = std::max(static_cast<int>(boards.size()), 1);
    const int across = boards_across(count);
    const int pitch = problem.size() * cell + gap;
    const int width = across * pitch + gap;
    const int height = (count + across - 1) / across * pitch + gap;

    std::ostringstream out;
    out.imbue(std::locale::classic());  // The program's own locale might group the digits.
    out << R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" << width / 2 << R"(" height=")" << height / 2
        << R"(" viewBox="0 0 )" << width << ' ' << height << "\">\n<title>" << title_of(problem, boards)
        << "</title>\n";
    for (int index = 0; index < count; ++index) {
        out << R"(<g transform="translate()" << gap + index % across * pitch << ' '
            << gap + index / across * pitch << ")\">\n";
        if (boards.empty()) {
            draw_board(out, problem, problem.queens());
        } else {
            draw_board(out, problem, queens_of(boards[index]));
        }
        out << "</g>\n";
    }
    out << "</svg>\n";
    return std::move(out).str();
}

}  // namespace nqueens
