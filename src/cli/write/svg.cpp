#include "write/svg.hpp"

#include "failure.hpp"

#include <algorithm>

namespace nqueens::cli {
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

}  // namespace

void svg_writer::write(const board& queens) {
    const std::size_t limit =
        std::min(max_boards, max_squares / std::max<std::size_t>(queens.size() * queens.size(), 1));
    if (boards_.size() == limit) {
        throw failure("a picture holds at most " + std::to_string(limit) +
                      " boards of this size, and there are more: use --take " + std::to_string(limit) +
                      " or less, or --format columns");
    }
    boards_.push_back(queens);
}

void svg_writer::finish() {
    const int count = static_cast<int>(boards_.size());
    const int across = boards_across(count);
    const int pitch = problem().size() * cell + gap;
    const int width = across * pitch + gap;
    const int height = (count + across - 1) / across * pitch + gap;

    out() << R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width=")"
          << width / 2 << R"(" height=")" << height / 2 << R"(" viewBox="0 0 )" << width << ' ' << height
          << "\">\n"
          << "<title>" << count << (count == 1 ? " solution" : " solutions") << " with " << problem().size()
          << " queens</title>\n";
    define_shapes();
    for (int index = 0; index < count; ++index) {
        out() << R"(<g fill="#1f1b16" transform="translate()" << gap + index % across * pitch << ' '
              << gap + index / across * pitch << ")\">\n";
        draw("board", {});
        for (int row = 0; const int column : boards_[index]) draw("queen", {row++, column});
        out() << "</g>\n";
    }
    out() << "</svg>\n";
}

/// The pieces, and the board with its given and blocked squares, which all solutions share.
void svg_writer::define_shapes() {
    const int side = problem().size() * cell;
    out() << "<defs>\n"
          << shapes << "<g id=\"board\">\n"
          << R"(<rect width=")" << side << R"(" height=")" << side
          << R"svg(" fill="url(#squares)" stroke="#6b5233" stroke-width="4" paint-order="stroke"/>)svg"
          << '\n';
    for (const square at : problem().blocked()) draw("blocked", at);
    for (const square at : problem().queens()) draw("given", at);
    out() << "</g>\n</defs>\n";
}

void svg_writer::draw(std::string_view shape, square at) {
    out() << R"(<use xlink:href="#)" << shape << R"(" x=")" << at.column * cell << R"(" y=")" << at.row * cell
          << "\"/>\n";
}

}  // namespace nqueens::cli
