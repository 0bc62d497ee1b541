#pragma once

// The lists of a puzzle in the parameter files of CSPLib and MiniZinc, or in a JSON object:
//
//     letting init = [[3, 3], [4, 1]]      blocks = [| 1, 5 | 2, 1 |];      "queens": [[3, 3]]

#include <nqueens/limits.hpp>

#include "read/brackets.hpp"
#include "read/reader.hpp"
#include "words.hpp"

#include <deque>
#include <map>
#include <utility>

namespace nqueens::cli {

inline constexpr std::string_view parameters_and_board =
    "there are both parameters and a board, which must not be merged";

constexpr bool is_size_name(std::string_view name) { return name == "n" || name == "N"; }

constexpr bool is_parameter(std::string_view name) {
    return is_size_name(name) || name == "init" || name == "blocks" || name == "diags" || name == "numdiags";
}

inline std::string unknown_parameter(std::string_view name) {
    return "unknown parameter " + quote(name) +
           ": the known ones are n, init, blocks, numdiags and diags, and queens in JSON";
}

/// The name in "name = value", or nothing.
inline std::string_view assigned_name(std::string_view text) {
    const std::string_view name = trim(take_field(text, '='));
    const bool is_name =
        std::ranges::all_of(name, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
    return is_name && !name.empty() && is_letter(name[0]) && name != "sep" && !trim(text).empty() ? name : "";
}

/// Whether the text starts with "letting", or with a parameter that "=", "be" or the line's end follows.
/// "n = 8 queens" is prose.
inline bool starts_parameter(std::string_view text) {
    std::string_view head = take_field(text, '=');
    const std::string_view name = take_word(head);
    if (!is_parameter(name) || !(trim(head).empty() || first_word(head) == "be")) return name == "letting";
    if (!is_size_name(name) || holds_any(text, ";$%/#")) return true;
    take_word(text);
    const std::string_view next = first_word(take_field(text, '='));
    return next.empty() || next == "letting" || is_parameter(next);
}

/// Takes "n = 8" or "letting init be [[0, 1]]".
inline void take_parameter(text_input& input, const value_sink& sink) {
    std::string name(take_item(input));
    if (name == "letting") name = take_item(input);
    if (!is_parameter(name)) input.fail(unknown_parameter(name));
    if (take_sign(input, "=b") == 1) take_sign(input, "e");
    if (!is_size_name(name) && name != "numdiags")
        return take_list(input, [&](const flat_list& list) { sink(name, list); });
    flat_list value{input.line()};
    value.add(take_item(input));
    sink(name, value);
}

inline int number_of(const text_input& input, const std::string& name, const flat_list& value) {
    const std::string_view word = trim(value.items, "\n");
    const auto number = value.depth == 0 && holds_any(word, numerals) ? whole_number_in(word) : std::nullopt;
    if (number) return *number;
    input.fail(name + " must be a whole number up to " + std::to_string(max_size) + ", not " +
               (value.depth == 0 ? quote(word) : "a list"));
}

/// They are kept until the end, since the size may come last.
class parameters {
public:
    /// `first_block` is the number of the first row and column in `blocks`.
    parameters(const text_input& input, int first_block) : input_(&input), first_block_(first_block) {}

    /// Takes numdiags, or the next pair of a list.
    void add(const std::string& name, const flat_list& value) {
        pair_list& list = lists_[name];
        if (list.is_whole) input_->fail_at(value.line, name + " is given twice");
        list.is_whole = value.depth < 2;
        if (name == "numdiags") return list.pairs.push_back({number_of(*input_, name, value), 0, value.line});
        if (value.depth == 1 && value.size == 0) return;
        if (const std::string_view word = read_numbers(value.items, numbers_); !word.empty())
            input_->fail_at(value.line, quote(word) + " is not a row or column number");
        if (value.depth != 2 || value.size != 2 || numbers_.size() != 2)
            input_->fail_at(value.line, name + " must be a list of pairs, such as [[3, 1], [4, 1]]");
        // No text of `max_item_bytes` has room for more different squares.
        const std::size_t room = name == "blocks" ? 32'000'000 : max_size;
        if (list.pairs.size() == room)
            input_->fail("too large: " + name + " holds at most " + counted(room, "pair"));
        list.pairs.push_back({numbers_[0], numbers_[1], value.line});
    }

    [[nodiscard]] bool empty() const { return lists_.empty(); }

    layout on_board(int size, std::size_t line) && {
        if (size < 0 || size > max_size)
            input_->fail_at(line, "size " + std::to_string(size) + " is outside the limits, 0 to " +
                                      std::to_string(max_size));
        layout found{notation::parameters, line, size};
        add_squares("init", 0, size, found.queens);
        add_squares("queens", 0, size, found.queens);
        add_squares("blocks", first_block_, size, found.blocked);
        block_diagonals(found);
        return found;
    }

private:
    struct written_pair {
        int first = 0;
        int second = 0;
        std::size_t line = 0;

        [[nodiscard]] std::string text() const {
            return '[' + std::to_string(first) + ", " + std::to_string(second) + ']';
        }
    };

    struct pair_list {
        std::deque<written_pair> pairs;
        bool is_whole = false;
    };

    void add_squares(const std::string& name, int origin, int size, std::vector<square>& squares) {
        for (const written_pair& at : std::exchange(lists_[name].pairs, {})) {
            if (std::min(at.first, at.second) < origin || std::max(at.first, at.second) - origin >= size) {
                input_->fail_at(at.line, "the square " + at.text() + " is off a board of size " +
                                             std::to_string(size) + " (" + name + " counts from " +
                                             std::to_string(origin) + ')');
            }
            squares.push_back({at.first - origin, at.second - origin});
        }
    }

    /// [k, 1] is row + column = k, and [k, 0] is row - column = k - (n - 1).
    void block_diagonals(layout& found) {
        // A few bytes block a whole diagonal, so the size of the file is no limit.
        constexpr std::size_t most_squares = 20'000'000;
        const std::deque<written_pair>& diagonals = lists_["diags"].pairs;
        for (const written_pair& count : lists_["numdiags"].pairs) {
            if (count.first == std::ssize(diagonals)) continue;
            input_->fail_at(count.line, "numdiags is " + std::to_string(count.first) + ", but diags has " +
                                            counted(diagonals.size(), "pair"));
        }
        const int last = found.size - 1;
        const std::size_t before = found.blocked.size();
        for (const written_pair& diagonal : diagonals) {
            const auto [k, rises, line] = diagonal;
            if (k < 0 || k > 2 * last || rises < 0 || rises > 1) {
                input_->fail_at(line, diagonal.text() + " is no diagonal: it needs a number from 0 to " +
                                          std::to_string(2 * last) + ", and then 0 or 1");
            }
            for (int row = std::max(k - last, 0); row <= std::min(k, last); ++row)
                found.blocked.push_back({row, rises == 1 ? k - row : row - (k - last)});
            if (found.blocked.size() - before > most_squares)
                input_->fail_at(line,
                                "too large: diags may block at most " + counted(most_squares, "square"));
        }
    }

    const text_input* input_;
    int first_block_;
    std::map<std::string, pair_list> lists_;
    std::vector<int> numbers_;  // Kept only for its memory.
};

}  // namespace nqueens::cli
