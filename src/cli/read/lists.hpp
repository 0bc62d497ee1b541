#pragma once

// A board as a list of its queens: "1 3 0 2" or "c1,a2,d3,b4".

#include <nqueens/limits.hpp>

#include "chess_square.hpp"
#include "read/reader.hpp"
#include "words.hpp"

#include <algorithm>
#include <span>

namespace nqueens::cli {

inline constexpr std::string_view empty_cell = "this list has an empty cell: give a column for every row";

/// Ends the message about a board that cannot have the size that it seems to have.
inline std::string doubt_about_size(int size) {
    return size == 2 ? ": is it cut short? In place of pairs of row and column, list each row's column"
                     : ": is it cut short, or not a board?";
}

/// Each row's column: from 1 if the list holds n and no 0.
inline layout from_columns(const text_input& input, std::size_t line, std::span<const int> columns) {
    if (columns.size() > max_size) input.fail_at(line, "a board has at most " + counted(max_size, "row"));
    layout found{notation::columns, line, static_cast<int>(columns.size())};
    const auto holds = [&](int column) { return std::ranges::find(columns, column) != columns.end(); };
    const int origin = !holds(0) && holds(found.size) ? 1 : 0;
    found.queens.reserve(columns.size());
    for (int row = 0; const int column : columns) {
        if (column < origin || column >= found.size + origin) {
            input.fail_at(line, "this list of " + counted(columns.size(), "number") + " has no column " +
                                    std::to_string(column) + doubt_about_size(found.size));
        }
        found.queens.push_back({row++, column - origin});
    }
    return found;
}

/// The highest rank or file gives the size.
inline layout from_squares(const text_input& input, std::size_t line, std::string_view words) {
    layout found{notation::squares, line};
    for (std::string_view word; !(word = take_word(words)).empty();) {
        const auto queen = chess_square::parse(word);
        if (!queen || queen->rank < 1 || queen->rank > max_chess_size)
            input.fail_at(line, quote(word) + " is not a chess square, from a1 to z26");
        found.size = std::max({found.size, queen->rank, queen->column + 1});
        found.queens.push_back(queen->on_board(0));
    }
    for (square& queen : found.queens) queen.row += found.size;
    return found;
}

inline bool are_squares(std::string_view words) {
    std::string_view word = take_word(words);
    while (chess_square::parse(word) && !first_word(words).empty()) word = take_word(words);
    return chess_square::parse(word).has_value();
}

inline bool uses_each_column_once(const layout& found) {
    std::vector<int> queens_in(found.size);
    for (const square queen : found.queens) ++queens_in[queen.column];
    return std::ranges::count(queens_in, 1) == found.size;
}

/// In "1,3,,0,2" the columns after the gap would move up a row, and "1 3 0 2, 2 0 3 1" may be two lists.
/// Tabs may be doubled, if all of them are.
inline void require_even_separators(const text_input& input, std::string_view list, std::size_t items) {
    list = trim(list, " \t,;|\"");
    const char delimiter = delimiter_of(list);
    const auto gaps = static_cast<std::size_t>(std::ranges::count(list, delimiter));
    if (items < 2 || gaps == 0 || gaps == items - 1) return;
    if (gaps < items && delimiter != '\t')
        input.fail("this list mixes separators: put each board on its own line");
    if (gaps >= items && (delimiter != '\t' || gaps % (items - 1) != 0)) input.fail(std::string(empty_cell));
}

/// The "Solution 1:", "q =" or "3." before a list.
inline std::string_view label_of(std::string_view line) {
    if (contains(line, ":") || contains(line, "=")) return line.substr(0, line.find_last_of(":=") + 1);
    // A number is a label if the mark that sets it off does not also separate the items.
    const std::string_view text = trim(line, " \t|#(");
    const std::string_view rest =
        trim(text.substr(std::min(text.find_first_not_of(numerals), text.size())), " ");
    if (rest.size() < 2 || !is_digit(text[0])) return {};
    const bool is_set_off = rest.starts_with(". ") || is_one_of(rest[0], ")\t|,;");
    const bool is_label = is_set_off && rest.rfind(rest[0]) == 0 && count_words(rest.substr(1)) > 2;
    return is_label ? line.substr(0, rest.data() + 1 - line.data()) : std::string_view();
}

}  // namespace nqueens::cli
