#pragma once

// Lists in brackets, as JSON, Python, NumPy, MiniZinc and Essence' write them. They may span lines.

#include <nqueens/limits.hpp>

#include "read/lists.hpp"

#include <utility>

namespace nqueens::cli {

inline constexpr std::string_view openers = "[({";
inline constexpr std::string_view closers = "])}";

/// The rows of a board in a list of boards.
inline constexpr int max_list_depth = 3;

/// A list with no list in it. Nested lists are streamed as a series of these.
struct flat_list {
    void add(std::string_view item) {
        (items += item) += '\n';
        ++size;
    }

    std::size_t line = 0;
    int depth = 0;           ///< The brackets around its items. 0 stands for a single value.
    std::string items = {};  ///< Without their quotes, and each followed by "\n".
    std::size_t size = 0;
    bool ends_group = false;  ///< This is no list, but marks the end of a list of lists.
};

using list_sink = std::function<void(const flat_list&)>;
using value_sink = std::function<void(const std::string& name, const flat_list& value)>;

constexpr bool is_item_character(char c) { return is_digit(c) || is_letter(c) || is_one_of(c, "._-+*#!"); }

constexpr bool is_comment(std::string_view text) {
    return text.starts_with('%') || text.starts_with('$') || text.starts_with("//");
}

constexpr bool starts_array(std::string_view text) {
    return text.starts_with("array(") || text.starts_with("array1d(") || text.starts_with("array2d(");
}

/// Skips spaces and comments, and returns whether that reached the end of a line.
inline bool is_at_line_end(text_input& input) {
    while (input.rest().starts_with(' ') || input.rest().starts_with('\t')) input.skip(1);
    while (input.rest().starts_with("/*")) {
        const std::size_t line = input.line();
        for (input.skip(2); !contains(input.rest(), "*/");) {
            if (!input.next_line()) input.fail_at(line, "this comment is never closed");
        }
        input.skip(std::min(input.rest().find_first_not_of(" \t", input.rest().find("*/") + 2),
                            input.rest().size()));
    }
    return input.rest().empty() || is_comment(input.rest());
}

/// Skips spaces, comments and line ends, and returns the character that follows them.
inline char next_character(text_input& input) {
    while (is_at_line_end(input)) {
        if (!input.next_line())
            input.fail("the file ends in the middle of a list or parameter: is it cut short?");
    }
    return input.rest()[0];
}

/// Takes one of these signs, and returns its index.
inline std::size_t take_sign(text_input& input, std::string_view signs) {
    const std::size_t index = signs.find(next_character(input));
    if (index > signs.size())
        input.fail("expected " + quote(signs.substr(0, 1)) + ", but found " + quote(input.rest()));
    input.skip(1);
    return index;
}

/// Takes a word or number, or what a string holds. The view lasts until the line ends.
inline std::string_view take_item(text_input& input) {
    const char first = next_character(input);
    const std::string_view rest = input.rest();
    const bool is_quoted = first == '"' || first == '\'';
    const std::size_t end =
        is_quoted ? rest.find(first, 1) : std::ranges::find_if_not(rest, is_item_character) - rest.begin();
    if (end > rest.size()) input.fail("a quotation mark is never closed: is the file cut short?");
    if (end == 0) input.fail("expected a word or number, but found " + quote(rest));
    input.skip(is_quoted ? end + 1 : end);
    return is_quoted ? rest.substr(1, end - 1) : rest.substr(0, end);
}

/// Takes a range such as "1..8,", and returns its length.
inline std::size_t take_range(text_input& input) {
    std::string range;
    while (next_character(input) != ',') range += take_item(input);
    input.skip(1);
    const auto first = parse_number<int>(range.substr(0, range.find("..")));
    const auto last = parse_number<int>(range.substr(range.rfind('.') + 1));
    if (!first || !last) input.fail(quote(range) + " is not a range such as 1..8");
    return std::max<std::int64_t>(std::int64_t{*last} - *first + 1, 0);
}

/// An item may be wrapped in its type, as NumPy's np.int64(3) is.
inline void take_item_into(text_input& input, flat_list& list) {
    const std::string_view item = take_item(input);
    if (list.size == max_size) input.fail("a list holds at most " + counted(max_size, "item"));
    if (!input.rest().starts_with('(')) return list.add(item);
    if (item == "int") input.fail("an index domain such as int(1..2) is not read: remove it");
    input.skip(1);
    list.add(take_item(input));
    take_sign(input, ")");
}

inline void take_list(text_input& input, const list_sink& sink, int depth = 1);

/// Returns the number of its rows: the lists in it, or the parts that bars or the width cut it into.
inline std::size_t take_brackets(text_input& input, const list_sink& sink, int depth, std::size_t width) {
    const char closer = closers[take_sign(input, openers)];
    flat_list list{input.line(), depth};
    std::size_t rows = 0;
    std::size_t commas = 0;
    for (char next = 0; (next = next_character(input)) != closer;) {
        if (is_one_of(next, ",;|")) {
            commas += next == ',' ? 1 : 0;
            input.skip(1);
        } else if (next == '\\') {  // A command of LaTeX, such as \, or \right.
            const std::string_view name = input.rest().substr(1);
            input.skip(name.starts_with(',') ? 2
                                             : std::ranges::find_if_not(name, is_letter) - name.begin() + 1);
        } else if (list.size == 0 && (is_one_of(next, openers) || starts_array(input.rest()))) {
            take_list(input, sink, depth + 1);
            ++rows;
        } else {
            if (std::exchange(commas, 0) > 1 && list.size > 0) input.fail(std::string(empty_cell));
            take_item_into(input, list);
        }
        if (list.size == 0 || (next != '|' && list.size != width)) continue;
        list.depth = depth + 1;
        sink(std::exchange(list, {input.line(), depth}));
        ++rows;
    }
    input.skip(1);
    if (rows > 0 && list.size > 0) input.fail(quote(first_word(list.items)) + " is in no whole row");
    list.ends_group = rows > 0;
    sink(list);
    return rows;
}

/// Takes a list in any kind of brackets, perhaps within array(), array1d() or array2d().
inline void take_list(text_input& input, const list_sink& sink, int depth) {
    if (depth > max_list_depth) input.fail("lists are nested too deeply");
    const std::string name(next_character(input) == 'a' && starts_array(input.rest()) ? take_item(input)
                                                                                      : "");
    if (!name.empty()) take_sign(input, "(");
    const std::size_t height = name.ends_with('d') ? take_range(input) : 0;
    const std::size_t width = name.ends_with("2d") ? take_range(input) : SIZE_MAX;
    const std::size_t rows = take_brackets(input, sink, depth, width);
    if (width != SIZE_MAX && rows != height)
        input.fail("array2d promises " + counted(height, "row") + ", but has " + std::to_string(rows));
    if (name.empty() || take_sign(input, "),") == 0) return;
    if (take_item(input) != "dtype") input.fail("only dtype may follow the list of an array");
    take_sign(input, "=");
    take_item(input);
    take_sign(input, ")");
}

}  // namespace nqueens::cli
