#include "read/grid_row.hpp"

#include "words.hpp"

#include <algorithm>
#include <optional>

namespace nqueens::cli {
namespace {

constexpr char padding = '\0';

/// The cell that a character stands for, or `padding`.
std::optional<char> meaning_of(std::string_view character) {
    if (character.size() > 1) {
        if (character == "♕" || character == "♛") return grid_row::queen;
        // A no-break space, and the selectors that follow a glyph pasted as text or as an emoji.
        if (character == "\u00A0" || character == "\uFE0E" || character == "\uFE0F") return padding;
        return std::nullopt;
    }
    switch (to_lower(character.front())) {
        case 'q': return grid_row::queen;
        case '.':
        case '_':
        case '-': return grid_row::free;
        case '*':
        case 'x':
        case '#': return grid_row::blocked;
        case ' ':
        case '\t':
        case '"': return padding;
        default: return std::nullopt;
    }
}

/// Adds the marks in a stretch of text to the row, and returns how many.
std::size_t add_marks(std::string_view text, grid_row& row) {
    const std::size_t before = row.cells.size();
    while (!text.empty() && row.fault.empty()) {
        const std::string_view character = first_character(text);
        text.remove_prefix(character.size());
        const std::optional<char> cell = meaning_of(character);
        if (!cell) {
            row.fault =
                "unknown character " + quote(character) +
                ": a grid has Q for a queen, . _ or - for a free square, and * x or # for a blocked one";
        } else if (*cell != padding) {
            row.cells += *cell;
        }
    }
    return row.cells.size() - before;
}

char delimiter_of(std::string_view line) {
    for (const char delimiter : {',', ';'}) {
        if (line.find(delimiter) != std::string_view::npos) return delimiter;
    }
    return '\t';
}

}  // namespace

grid_row grid_row::parse(std::string_view line) {
    grid_row row;
    const char delimiter = delimiter_of(line);
    std::size_t fields = 0;
    std::size_t marked_fields = 0;
    for (std::size_t start = 0; start <= line.size() && row.fault.empty(); ++fields) {
        const std::size_t end = std::min(line.find(delimiter, start), line.size());
        if (add_marks(line.substr(start, end - start), row) > 0) {
            ++marked_fields;
        } else {
            row.cells += empty;
        }
        start = end + 1;
    }
    if (!row.fault.empty()) return row;

    // Several marks in one field are a whole row, which was indented or ends in a stray separator.
    if (row.cells.size() > fields && marked_fields > 1) row.fault = "a cell holds more than one mark";
    if (row.cells.size() > fields || fields == 1) std::erase(row.cells, empty);
    return row;
}

}  // namespace nqueens::cli
