#pragma once

// Boards drawn as rows of cells: first one row, then the board that some rows make.

#include <nqueens/limits.hpp>

#include "read/notations.hpp"
#include "words.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace nqueens::cli {

struct grid_row {
    /// The cells may be adjacent or separated, and may follow the row's number.
    static grid_row parse(std::string_view text, std::size_t line);

    /// Ruled or without marks, and so perhaps no part of a board.
    [[nodiscard]] bool is_filler() const {
        return !rule.empty() || cells.find_first_not_of(' ') > cells.size();
    }

    [[nodiscard]] bool is_digits() const { return !cells.empty() && is_digit(cells[0]); }
    [[nodiscard]] bool is_pair() const { return cells.size() == 2 && is_digits(); }

    std::string cells = {};  ///< Q, ., # or !, a space for an empty cell, or the digits of a matrix.
    std::size_t line = 0;
    std::string_view stray = {};  ///< The part of the text that is no cell, if it is no row.
    std::string rule = {};        ///< Its text, if it could as well be a ruled line.
    bool has_gaps = false;        ///< Whether its spaces could stand for squares.
};

/// Whether a word is the adjacent 0s and 1s of a matrix row of this width.
constexpr bool is_bit_row(std::string_view word, std::size_t width) {
    return width > 2 && width <= max_size && word.size() == width && holds_only(word, "01");
}

/// "4 . Q . . 4" without its numbers.
inline std::string_view without_label(std::string_view text) {
    std::string_view rest = text;
    const std::string_view label = take_word(rest);
    if (!parse_number<unsigned>(label) || rest.size() < 4 || holds_any(first_word(rest), numerals) ||
        !holds_any(rest, "Qq._|"))
        return text;
    rest = trim(rest.substr(rest[0] == '|' ? 0 : 1), " ");
    return rest.substr(0, rest.size() - (rest.ends_with(label) ? label.size() : 0));
}

/// The cell that each byte stands for: a space for padding, and 0 for a stranger.
inline constexpr std::array<char, 256> cell_of = [] {
    std::array<char, 256> cells{};
    for (const std::string_view alike : {"._-", "Qq", "#*xX", "!", " \t\""}) {
        for (const unsigned char mark : alike) cells[mark] = alike[0];
    }
    return cells;
}();

constexpr char delimiter_of(std::string_view text) {
    for (const char delimiter : {'|', ',', ';'}) {
        if (text.find(delimiter) != std::string_view::npos) return delimiter;
    }
    return '\t';
}

/// "----" or "* * * *", which may be a row or a rule.
inline bool is_stroke(std::string_view text) {
    if (text.empty() || !is_one_of(text[0], "-*#_!")) return false;
    return holds_only(text, text[0] == '_' ? "_" : std::string{text[0], ' '});
}

inline grid_row grid_row::parse(std::string_view text, std::size_t line) {
    text = without_label(text);
    if (holds_any(text.substr(0, 1), numerals))
        return {.stray = text.substr(0, 1)};  // Spares a list the rest.
    const std::string_view trimmed = trim(text);
    if (trimmed.size() > 1 && trimmed.starts_with('|') && trimmed.ends_with('|'))
        text = trimmed.substr(1, trimmed.size() - 2);
    const char delimiter = delimiter_of(trimmed);

    grid_row row{.line = line, .has_gaps = text.starts_with(' ') || contains(text, "  ")};
    std::size_t marked_fields = 0;
    std::string_view crowded;
    for (std::size_t start = 0; start <= text.size();) {
        const std::string_view field = text.substr(start, text.find(delimiter, start) - start);
        const std::size_t before = row.cells.size();
        for (std::size_t at = 0; at < field.size(); ++at) {
            const char cell = cell_of[static_cast<unsigned char>(field[at])];
            if (cell == '\0') return {.stray = first_character(field.substr(at))};
            if (cell != ' ') row.cells += cell;
        }
        if (row.cells.size() > before + 1) crowded = trim(field);
        if (row.cells.size() > before) ++marked_fields;
        if (row.cells.size() == before) row.cells += ' ';
        start += field.size() + 1;
    }
    // Several marks in one field are a whole row, which was indented or ends in a stray separator.
    if (!crowded.empty() && marked_fields > 1) return {.stray = crowded};
    if (!crowded.empty() || (row.cells == " " && delimiter != '|')) std::erase(row.cells, ' ');
    if (is_stroke(trimmed)) row.rule = trimmed;
    return row;
}

/// Says what is wrong with a row's `stray` text.
inline std::string describe_stray(std::string_view stray) {
    if (first_character(stray) != stray) return "the cell " + quote(stray) + " holds more than one mark";
    return "unknown character " + quote(stray) +
           ": a grid has Q for a queen, . _ or - for a free square, and * x or # for a blocked one";
}

inline bool has_free_cell(const grid_row& row) { return holds_any(row.cells, ". 0"); }

struct area {
    std::size_t top = 0;
    std::size_t left = 0;
    std::size_t size = 0;
};

inline std::optional<area> find_board(std::span<const grid_row> rows) {
    const std::size_t width = rows[0].cells.size();
    std::size_t top = rows.size();
    std::size_t bottom = top;
    std::size_t left = width;
    std::size_t right = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (holds_only(rows[index].cells, " ")) continue;
        top = std::min(top, index);
        bottom = index + 1;
        left = std::min(left, rows[index].cells.find_first_not_of(' '));
        right = std::max(right, rows[index].cells.find_last_not_of(' ') + 1);
    }
    // Where free squares are written out, the empty cells around them are a margin. With holes in the
    // square, those cells might be free squares too.
    const auto marked = rows.subspan(top, bottom - top);
    if (const std::size_t size = marked.size(); size > 1 && size < width && left + size == right) {
        const auto has_hole = [&](const grid_row& row) {
            return contains(row.cells.substr(left, size), " ");
        };
        const auto has_dot = [](const grid_row& row) { return contains(row.cells, "."); };
        if (std::ranges::none_of(marked, has_hole) && std::ranges::any_of(marked, has_dot))
            return area{top, left, size};
        if (std::ranges::all_of(marked, has_dot)) return std::nullopt;
    }
    if (rows.size() < width) return std::nullopt;
    const std::size_t highest_start = std::max(bottom, width) - width;
    const std::size_t lowest_start = std::min(top, rows.size() - width);
    return highest_start == lowest_start ? std::optional(area{highest_start, 0, width}) : std::nullopt;
}

/// The board in some rows of equal width, if they make one. A spreadsheet may add empty rows and columns
/// around it; those are dropped where there is only one way to do so.
inline std::optional<layout> from_rows(std::span<const grid_row> rows) {
    const std::optional<area> found = find_board(rows);
    if (!found) return std::nullopt;
    layout board{.size = static_cast<int>(found->size), .line = rows[found->top].line};
    board.queens.reserve(found->size);
    for (int row = 0; row < board.size; ++row) {
        for (int column = 0; column < board.size; ++column) {
            const char cell = rows[found->top + row].cells[found->left + column];
            if (is_one_of(cell, "Q1!")) board.queens.push_back({row, column});
            if (cell == '#' || cell == '!') board.blocked.push_back({row, column});
        }
    }
    // With no free square in sight, the spaces may be the free squares, unless all the queens are there.
    const bool is_complete = board.size > 3 && board.queens.size() == found->size;
    if (!is_complete && std::ranges::none_of(rows, has_free_cell) &&
        std::ranges::any_of(rows, &grid_row::has_gaps))
        return std::nullopt;
    if (board.queens.empty() && !board.blocked.empty())
        board.doubt = "this grid has no queen: * x and # are blocked squares, so write Q for a queen";
    return board;
}

/// Says why the rows make no board.
inline std::string describe_shape(std::span<const grid_row> rows) {
    const std::size_t width = rows[0].cells.size();
    const std::string advice = "write . for every free square";
    if (std::ranges::none_of(rows, has_free_cell)) return "spaces are not squares: " + advice;
    const std::string shape = std::string(rows[0].is_digits() ? "this 0/1 matrix" : "this grid") + " has " +
                              counted(rows.size(), "row") + " of " + counted(width, "cell");
    if (rows.size() == width) return shape + ", but its empty edges might be a margin: " + advice;
    return shape + ", but a board must be square" + (holds_any(rows[0].cells, " ") ? ": " + advice : "");
}

}  // namespace nqueens::cli
