#pragma once

// One row of a grid: ".Q..", "4 | |Q| | |" or ",Q,,".

#include "read/text_input.hpp"
#include "words.hpp"

#include <array>
#include <string>
#include <string_view>
#include <utility>

namespace nqueens::cli {

struct grid_row {
    /// Ruled or without marks, and so perhaps no part of a board.
    [[nodiscard]] bool is_filler() const { return is_stroke || holds_only(cells, " "); }
    [[nodiscard]] bool is_digits() const { return !cells.empty() && is_digit(cells[0]); }

    std::size_t line = 0;
    std::string cells = {};       ///< Q, ., # or !, a space for an empty cell, or the digits of a matrix.
    std::string_view stray = {};  ///< The part of the text that is no cell, if it is no row.
    bool is_stroke = false;       ///< Like "----" and "* * * *", it could as well be a ruled line.
    bool has_gaps = false;        ///< Its spaces could stand for squares.
};

/// The cell that each byte stands for: a space for padding, and 0 for a stranger.
inline constexpr std::array<char, 256> cell_of = [] {
    std::array<char, 256> cells{};
    for (const std::string_view alike : {"._-", "Qq", "#*xX", "!", " \t\""}) {
        for (const unsigned char mark : alike) cells[mark] = alike[0];
    }
    return cells;
}();

/// "4 . Q . . 4" without its numbers.
inline std::string_view without_row_number(std::string_view text) {
    if (!holds_any(trim(text, " \t,;|\"").substr(0, 1), numerals)) return text;
    std::string_view rest = text;
    const std::string_view label = take_word(rest);
    if (!parse_number<unsigned>(label) || rest.size() < 4 || holds_any(first_word(rest), numerals) ||
        !holds_any(rest, "Qq._|"))
        return text;
    rest = trim(rest.substr(rest[0] == '|' ? 0 : 1), " ");
    return rest.substr(0, rest.size() - (rest.ends_with(label) ? label.size() : 0));
}

inline bool is_one_stroke(std::string_view text) {
    const auto continues = [&](char c) { return c == text[0] || (c == ' ' && text[0] != '_'); };
    return holds_any(text.substr(0, 1), "-*#_!") && std::ranges::all_of(text, continues);
}

/// The cells may be adjacent or separated, and may follow the row's number.
inline grid_row parse_row(std::string_view text, std::size_t line) {
    text = without_row_number(text);
    const std::string_view trimmed = trim(text);
    if (!trimmed.empty() && cell_of[static_cast<unsigned char>(trimmed[0])] == 0 && !is_separator(trimmed[0]))
        return {.stray = first_character(trimmed)};  // This spares a list the rest.
    if (trimmed.size() > 1 && trimmed.starts_with('|') && trimmed.ends_with('|'))
        text = trimmed.substr(1, trimmed.size() - 2);
    const char delimiter = delimiter_of(trimmed);

    grid_row row{.line = line, .has_gaps = text.starts_with(' ') || contains(text, "  ")};
    std::size_t marked_fields = 0;
    std::string_view crowded;
    for (auto fields = std::ranges::count(text, delimiter) + 1; fields > 0; --fields) {
        const std::string_view field = take_field(text, delimiter);
        const std::size_t before = row.cells.size();
        for (std::size_t at = 0; at < field.size(); ++at) {
            const char cell = cell_of[static_cast<unsigned char>(field[at])];
            if (cell == '\0') return {.stray = first_character(field.substr(at))};
            if (cell != ' ') row.cells += cell;
        }
        if (row.cells.size() > before + 1) crowded = trim(field);
        if (row.cells.size() > before) ++marked_fields;
        if (row.cells.size() == before) row.cells += ' ';
    }
    // Several marks in one field are a whole row, which was indented or ends in a stray separator.
    if (!crowded.empty() && marked_fields > 1) return {.stray = crowded};
    if (!crowded.empty() || (row.cells == " " && delimiter != '|')) std::erase(row.cells, ' ');
    row.is_stroke = is_one_stroke(trimmed);
    return row;
}

/// Like `parse_row`, but among empty cells a 1 is a queen, unless it numbers an empty row of this width.
inline grid_row parse_sparse_row(std::string_view text, std::size_t line, std::size_t width) {
    grid_row row = parse_row(text, line);
    if (!holds_only(text, "1 \t,;|\"")) return row;
    std::string drawn(text);
    std::ranges::replace(drawn, '1', 'Q');
    grid_row ones = parse_row(drawn, line);
    if (std::ranges::count(ones.cells, ' ') < 2) return row;
    return row.stray.empty() && ones.cells[0] == 'Q' && ones.cells.size() != width ? row : ones;
}

inline bool is_drawn_row(std::string_view text) {
    const grid_row row = parse_row(text, 0);
    return row.stray.empty() && !row.is_filler();
}

/// Whether the word is the adjacent 0s and 1s of a matrix row of this width.
constexpr bool is_bit_row(std::string_view word, std::size_t width) {
    return width > 2 && word.size() == width && holds_only(word, "01");
}

/// The characters that are no separators.
inline std::ptrdiff_t count_marks(std::string_view line) {
    return std::ranges::count_if(line, [](char c) { return !is_separator(c) && (c & 0xC0) != 0x80; });
}

/// Whether a line without a word is a mistyped row, unlike "Q&A" and "v1.2".
inline bool resembles_row(std::string_view line) {
    const auto known = std::ranges::count_if(line, [](char c) { return is_one_of(c, "Qq._-*xX#"); });
    const bool has_cells = std::ranges::count(line, delimiter_of(line)) > 1 &&
                           std::cmp_equal(count_words(line), count_marks(line));
    return has_cells || 2 * known > count_marks(line) ||
           (contains(line, "Q") && !holds_any(line, numerals) && count_marks(line) > 3);
}

/// Says what is wrong with a row's `stray` text.
inline std::string describe_stray(std::string_view stray) {
    if (first_character(stray) != stray) return "the cell " + quote(stray) + " holds more than one mark";
    return "unknown character " + quote(stray) +
           ": a grid has Q for a queen, . _ or - for a free square, and * x or # for a blocked one";
}

/// An item of a list in brackets, which is always a row and never a rule or a margin.
inline grid_row listed_row(const text_input& input, std::string_view text, std::size_t line) {
    if (is_bit_row(text, text.size())) return {line, std::string(text)};
    if (holds_any(text.substr(0, 1), numerals))
        input.fail_at(line, "this list mixes numbers with other text");
    grid_row row = parse_row(text, line);
    if (!row.stray.empty()) input.fail_at(line, describe_stray(row.stray));
    if (row.cells.empty()) input.fail_at(line, "a row is blank: write . for every free square");
    row.is_stroke = false;
    if (row.is_filler()) row.cells.assign(row.cells.size(), '.');
    return row;
}

}  // namespace nqueens::cli
