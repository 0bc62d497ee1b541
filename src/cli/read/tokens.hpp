#pragma once

// One syntax covers the values of JSON, Python, MiniZinc and Essence', which may span lines.

#include <nqueens/limits.hpp>

#include "read/text_input.hpp"
#include "words.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace nqueens::cli {

inline constexpr std::string_view openers = "[({";
inline constexpr std::string_view closers = "])}";
inline constexpr std::string_view empty_cell = "this list has an empty cell: give a column for every row";

constexpr bool is_quote(char c) { return c == '"' || c == '\''; }
constexpr bool is_word_character(char c) { return is_digit(c) || is_letter(c) || is_one_of(c, "._-+*#"); }

inline std::string unescaped(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; (at = text.find('\\')) != std::string_view::npos;) {
        plain += text.substr(0, at);
        const std::string_view escape = text.substr(at, text.substr(at).starts_with("\\u") ? 6 : 2);
        const unsigned code =
            escape.size() == 6 ? parse_number<unsigned, 16>(escape.substr(2)).value_or(0) : 0;
        if (code >= ' ') append_character(plain, code);
        if (code < ' ') plain += escape == "\\t" ? "\t" : escape.substr(escape == "\\\"" ? 1 : 0);
        text.remove_prefix(at + escape.size());
    }
    return plain += text;
}

/// Whether the text starts with a bracket, or with `array`, `array1d` or `array2d` and a bracket.
inline bool opens_list(std::string_view text) {
    return holds_any(text.substr(0, 1), openers) || text.starts_with("array(") ||
           text.starts_with("array1d(") || text.starts_with("array2d(");
}

/// A list with no list in it.
struct flat_list {
    std::string items = {};  ///< Without their quotes, and each followed by "\n".
    std::size_t size = 0;
    std::size_t line = 0;
    int depth = 1;          ///< 2 in a list of lists.
    bool is_first = false;  ///< Whether it starts a list of lists.
};

/// Words, numbers, quoted strings and single signs, without the comments between them.
class token_stream {
public:
    explicit token_stream(text_input& input) : input_(&input) {}

    /// Empty at the end. The view lasts until the next call.
    std::string_view peek() {
        skip_space(true);
        const auto at = [&](std::size_t index) {
            const std::string_view ahead = input_->peek(index + 1);
            return index < ahead.size() ? ahead[index] : '\n';
        };
        const char first = at(0);
        if (static_cast<unsigned char>(first) >= 0x80) return first_character(input_->peek(4));
        std::size_t length = 1;
        while (is_word_character(first) && is_word_character(at(length))) ++length;
        for (char c = 0; is_quote(first) && (c = at(length++)) != first;) {
            if (c == '\n') input_->fail("a quotation mark is never closed: is the file cut short?");
            if (c == '\\' && at(length) != '\n') ++length;
        }
        return input_->peek(0).substr(0, length);
    }

    bool take_if(std::string_view wanted) {
        if (peek() != wanted) return false;
        input_->skip(wanted.size());
        return true;
    }

    void expect(std::string_view wanted) {
        if (!take_if(wanted)) fail_expecting(quote(wanted));
    }

    [[noreturn]] void fail_expecting(std::string_view wanted) {
        const std::string found = peek().empty() ? "the end of the file: is it cut short?" : quote(peek());
        input_->fail("expected " + std::string(wanted) + ", but found " + found);
    }

    /// A word or number, or what a string holds.
    std::string take_item(std::string_view wanted) {
        const std::string_view token = peek();
        if (token.empty() || !(is_quote(token[0]) || is_word_character(token[0]))) fail_expecting(wanted);
        input_->skip(token.size());
        return is_quote(token[0]) ? unescaped(token.substr(1, token.size() - 2)) : std::string(token);
    }

    /// Whether the line has no more tokens. Unlike `peek`, this does not wait for the next line.
    bool at_line_end() {
        skip_space(false);
        return holds_only(input_->peek(1).substr(0, 1), "\n");
    }

    /// Takes a list in any kind of brackets, and hands over the innermost lists one by one.
    /// MiniZinc's array2d folds a flat list into rows, as do the bars of [| ... |].
    void take_list(const std::function<void(const flat_list&)>& sink, int depth = 1, bool is_first = false) {
        if (depth > 3) input_->fail("lists are nested too deeply");
        const std::string call = peek().starts_with("array") ? take_item("") : "";
        if (!call.empty()) expect("(");
        const std::size_t height = call.ends_with('d') ? take_range() : 0;
        const std::size_t width = call.ends_with("2d") ? take_range() : SIZE_MAX;
        const char closer = take_opener();

        flat_list list{.line = input_->line(), .depth = depth, .is_first = is_first};
        std::size_t rows = 0;
        std::size_t commas = 0;
        for (char next = 0; (next = next_byte()) != closer;) {
            if (is_one_of(next, ",;|")) {
                commas += static_cast<std::size_t>(next == ',');
                input_->skip(1);
            } else if (list.size == 0 && (is_one_of(next, openers) || (next == 'a' && peek() == "array"))) {
                take_list(sink, depth + 1, rows++ == 0);
            } else {
                add_item(list, std::exchange(commas, 0));
            }
            if (list.size == 0 || (next != '|' && list.size != width)) continue;
            list.depth = depth + 1;
            list.is_first = rows++ == 0;
            sink(std::exchange(list, {.line = input_->line()}));
        }
        input_->skip(1);
        if (rows > 0 && list.size > 0) input_->fail(quote(first_word(list.items)) + " is in no whole row");
        if (width != SIZE_MAX && rows != height)
            input_->fail("array2d promises " + counted(height, "row") + ", but has " + std::to_string(rows));
        if (call == "array" && take_if(",") && take_if("dtype") && take_if("=")) take_item("a type");
        if (!call.empty()) expect(")");
        if (rows == 0) sink(list);
    }

private:
    /// The first byte of the next token, which is cheaper to ask for than the token. 0 at the end.
    char next_byte() {
        skip_space(true);
        return input_->peek(1).empty() ? '\0' : input_->peek(1)[0];
    }

    /// Returns the bracket that will close it.
    char take_opener() {
        const std::size_t kind = openers.find(next_byte());
        if (kind == std::string_view::npos) fail_expecting("a list in brackets");
        input_->skip(1);
        return closers[kind];
    }

    void add_item(flat_list& list, std::size_t commas_before) {
        if (commas_before > 1 && list.size > 0) input_->fail(std::string(empty_cell));
        const std::string item = take_item("an item or a closing bracket");
        const bool is_wrapped = item.starts_with("np.") && take_if("(");  // NumPy 2 writes 3 as np.int64(3).
        (list.items += is_wrapped ? take_item("a number") : item) += '\n';
        if (is_wrapped) expect(")");
        if (++list.size > max_size) input_->fail("a list holds at most " + counted(max_size, "item"));
    }

    /// The length of a range such as "1..8,".
    std::size_t take_range() {
        std::string range;
        while (!take_if(",")) range += take_item("a range such as 1..8");
        const auto first = parse_number<int>(range.substr(0, range.find("..")));
        const auto last = parse_number<int>(range.substr(range.rfind('.') + 1));
        if (!first || !last) input_->fail(quote(range) + " is not a range such as 1..8");
        return std::max<std::int64_t>(std::int64_t{*last} - *first + 1, 0);
    }

    void skip_space(bool past_line_ends) {
        for (std::string_view ahead; !(ahead = input_->peek(1)).empty();) {
            if (ahead[0] == ' ' || ahead[0] == '\t' || (ahead[0] == '\n' && past_line_ends)) {
                input_->skip(1);
            } else if (ahead[0] == '$' || ahead[0] == '%' || (ahead[0] == '#' && !past_line_ends)) {
                input_->skip(input_->peek_line().value_or("").size());
            } else if (ahead[0] == '/' && input_->peek(2).starts_with("/*")) {
                const std::size_t line = input_->line();
                for (input_->skip(2); !input_->peek(2).starts_with("*/"); input_->skip(1)) {
                    if (input_->peek(1).empty()) input_->fail_at(line, "this comment is never closed");
                }
                input_->skip(2);
            } else {
                return;
            }
        }
    }

    text_input* input_;
};

}  // namespace nqueens::cli
