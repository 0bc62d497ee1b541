#include <nqueens/limits.hpp>
#include <nqueens/svg.hpp>

#include "model/checks.hpp"

#include <algorithm>
#include <iterator>
#include <locale>
#include <sstream>
#include <string_view>

namespace nqueens {
namespace {

constexpr int cell = 40;  // The shapes below are drawn for a square of this size.
constexpr int gap = 24;

// A crown drawn as a path, so that no font is needed.
constexpr std::string_view shapes =
    R"(<pattern id="squares" width="80" height="80" patternUnits="userSpaceOnUse">
<path d="M0 0h80v80H0z" fill="#f2e6cf"/><path d="M40 0h40v40H0v40h40z" fill="#c9a97e"/>
</pattern>
<g id="queen">
<path d="M11 29L7 14l7.5 8L15 10l5 11l5-11l.5 12L33 14l-4 15zM10 31h20v4H10z"/>
<circle cx="7" cy="13" r="2.3"/><circle cx="15" cy="9" r="2.3"/>
<circle cx="25" cy="9" r="2.3"/><circle cx="33" cy="13" r="2.3"/>
</g>
<path id="given" d="M0 0h40v40H0z" fill="#7db8e8"/>
<g id="blocked">
<path d="M0 0h40v40H0z" fill="#8a8580"/><path d="M12 12l16 16m0-16L12 28" stroke="#f2e6cf" stroke-width="3"/>
</g>
)";

/// How many boards go in a row, for a sheet about twice as wide as it is tall.
int boards_across(int boards) {
    int across = 1;
    while (across < boards && across * across < 2 * boards) ++across;
    const int down = std::max((boards + across - 1) / across, 1);
    return std::max((boards + down - 1) / down, 1);
}

void draw(std::ostream& out, std::string_view shape, square at) {
    out << R"(<use xlink:href="#)" << shape << R"(" x=")" << at.column * cell << R"(" y=")" << at.row * cell
        << "\"/>\n";
}

/// The pieces, and the board with its given and blocked squares, which all solutions share.
void define_shapes(std::ostream& out, const puzzle& problem) {
    const int side = problem.size() * cell;
    out << "<defs>\n"
        << shapes << "<g id=\"board\">\n"
        << R"(<rect width=")" << side << R"(" height=")" << side
        << R"svg(" fill="url(#squares)" stroke="#6b5233" stroke-width="4" paint-order="stroke"/>)svg" << '\n';
    for (const square at : problem.blocked()) draw(out, "blocked", at);
    for (const square at : problem.queens()) draw(out, "given", at);
    out << "</g>\n</defs>\n";
}

std::string title_of(const puzzle& problem, std::span<const board> boards) {
    const std::string queens = std::to_string(problem.size()) + " queens";
    if (boards.empty()) return "A puzzle for " + queens;
    const bool are_solved = std::ranges::all_of(boards, [&](const board& b) { return problem.accepts(b); });
    return std::to_string(boards.size()) + (are_solved ? " solution" : " board") +
           (boards.size() == 1 ? " with " : "s with ") + queens;
}

}  // namespace

std::string since_1_1::to_svg(const board& queens) {
    return to_svg_sheet(puzzle(static_cast<int>(queens.size())), {&queens, 1});
}

std::string since_1_1::to_svg_sheet(const puzzle& problem, std::span<const board> boards) {
    detail::check_size(problem.size(), max_svg_size, "a picture");
    for (const board& queens : boards) detail::check_same_size(std::ssize(queens), problem.size());
    const int count = std::max(static_cast<int>(boards.size()), 1);
    const int across = boards_across(count);
    const int pitch = problem.size() * cell + gap;
    const int width = across * pitch + gap;
    const int height = (count + across - 1) / across * pitch + gap;

    std::ostringstream out;
    out.imbue(std::locale::classic());  // The program's own locale might group the digits.
    out << R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width=")"
        << width / 2 << R"(" height=")" << height / 2 << R"(" viewBox="0 0 )" << width << ' ' << height
        << "\">\n<title>" << title_of(problem, boards) << "</title>\n";
    define_shapes(out, problem);
    for (int index = 0; index < count; ++index) {
        out << R"(<g fill="#1f1b16" transform="translate()" << gap + index % across * pitch << ' '
            << gap + index / across * pitch << ")\">\n";
        draw(out, "board", {});
        if (boards.empty()) {
            for (const square given : problem.queens()) draw(out, "queen", given);
        } else {
            for (int row = 0; const int column : boards[index]) draw(out, "queen", {row++, column});
        }
        out << "</g>\n";
    }
    out << "</svg>\n";
    return std::move(out).str();
}

}  // namespace nqueens
