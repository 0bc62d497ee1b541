#pragma once

// What is read by tokens and not by lines: lists in brackets, `name = value`, and JSON objects.

#include "read/collector.hpp"
#include "read/parameters.hpp"

namespace nqueens::cli {

/// The name in "name = ...", or nothing.
inline std::string_view assigned_name(std::string_view line) {
    const std::string_view name = trim(line.substr(0, line.find('=')));
    const bool is_name =
        std::ranges::all_of(name, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
    return is_name && contains(line, "=") && !name.empty() && is_letter(name[0]) ? name : "";
}

/// Whether the line starts a block comment, an object, a parameter or a named list. "n = 8 queens" does not.
inline bool starts_statement(std::string_view line) {
    line = trim(line);
    if (line.starts_with("/*")) return true;
    if (line.starts_with('{')) return contains(line, ":") || holds_only(line, "{} \t");
    const std::string_view name = assigned_name(line);
    std::string_view rest = line.substr(name.empty() ? 0 : line.find('=') + 1);
    if (!name.empty() && name != "n" && name != "N") return is_parameter(name) || opens_list(trim(rest));
    const std::string_view first = take_word(rest);
    if (!name.empty()) return holds_any(line, ";[$%/") || rest.empty() || first_word(rest) == "letting";
    return first == "letting" ||
           ((is_parameter(first) || first == "n") && (rest.empty() || first_word(rest) == "be"));
}

class statement_reader {
public:
    statement_reader(text_input& input, collector& found, bool wants_puzzle)
        : input_(&input), found_(&found), wants_puzzle_(wants_puzzle), tokens_(input), given_(input) {}

    /// Reads to the end of a line, but not necessarily of this one. Braces hold an object or a list.
    void read(bool takes_objects) {
        while (!tokens_.at_line_end()) {
            if (tokens_.take_if(";") || tokens_.take_if(",") || tokens_.take_if(".")) continue;
            if (takes_objects && tokens_.take_if("{")) {
                for (; !tokens_.take_if("}"); tokens_.take_if(",")) read_named_value(true);
            } else if (is_at_list()) {
                read_boards();
                if (!tokens_.at_line_end() && input_->peek(1).starts_with('"')) input_->skip(1);
                if (!tokens_.at_line_end() && !holds_only(tokens_.peek(), ",;.") && !is_at_list())
                    tokens_.fail_expecting("the end of the line");
            } else {
                tokens_.take_if("letting");
                read_named_value(false);
            }
        }
    }

    /// A name that is no parameter is harmless beside boards, but beside parameters it may be a mistyped one.
    void note_unknown_name(std::string_view name) {
        if (unknown_.number == 0) unknown_ = {input_->line(), std::string(name)};
    }

    /// At the end of the input: a size that no board has followed makes a puzzle with the parameters.
    void finish() {
        const bool has_boards = found_->boards() > 0;
        if (has_boards && !given_.has_pairs()) return;
        const std::optional<int> size = found_->size();
        if (size || given_.has_pairs()) refuse_unknown_name();
        if (has_boards) input_->fail_at(1, "two formats in one file: parameters and a board");
        if (!size && !given_.empty()) input_->fail_at(1, "the size, n, is missing");
        // "N = 3" above "No solution" is no board to check.
        if (!size || (!wants_puzzle_ && given_.empty() && (found_->so_far().passed > 0 || has_empty_list_)))
            return;
        if (*size < 0 || *size > max_size) {
            input_->fail_at(
                found_->size_line().number,
                "size " + std::to_string(*size) + " is outside the limits, 0 to " + std::to_string(max_size));
        }
        found_->add_board(given_.on_board(*size), collector::named_values);
    }

    [[nodiscard]] bool has_empty_list() const noexcept { return has_empty_list_; }

private:
    bool is_at_list() { return opens_list(tokens_.peek()) || tokens_.peek().starts_with("array"); }

    void read_named_value(bool is_key) {
        const std::string name = tokens_.take_item(is_key ? "a key or \"}\"" : "a parameter");
        if (is_key || !tokens_.take_if("be")) tokens_.expect(is_key ? ":" : "=");
        if (name == "n" || name == "N") {
            const std::string as_written = name + " = " + std::string(tokens_.peek());
            found_->add_size(take_number(name), as_written);
        } else if (name == "numdiags") {
            given_.open(name, take_number(name));
        } else if (is_parameter(name) || (is_key && name == "queens")) {
            given_.open(name, name == "blocks" && !is_key ? 1 : 0);
            tokens_.take_list([&](const flat_list& list) {
                list.depth == 1 && list.size > 2 && name == "queens" ? add_list(list)
                                                                     : given_.add_pair(name, list);
            });
        } else {
            note_unknown_name(name);
            if (!is_at_list() || (wants_puzzle_ && (is_key || !given_.empty() || found_->size())))
                refuse_unknown_name();
            read_boards();
        }
    }

    int take_number(const std::string& name) {
        const std::string word = tokens_.take_item("a whole number");
        if (read_numbers(word, numbers_).empty() && numbers_.size() == 1 && !is_letter(word[0]))
            return numbers_[0];
        input_->fail(name + " must be a whole number up to " + std::to_string(max_size) + ", not " +
                     quote(word));
    }

    void read_boards() {
        bool is_nested = false;
        tokens_.take_list([&](const flat_list& list) {
            if (list.is_first && is_nested) found_->close();
            if (list.is_first && !std::exchange(is_nested, true)) found_->pause();
            add_list(list);
        });
        if (is_nested) found_->close();
    }

    /// A list in brackets holds numbers, chess squares, the cells of a row, or the rows of a grid.
    void add_list(const flat_list& list) {
        const std::string_view items = list.items;
        const std::string_view first = items.substr(0, items.find('\n'));
        numbers_.clear();
        if (list.size == 0 && list.depth == 1) {
            has_empty_list_ = true;
        } else if (!is_bit_row(first, list.size) && read_numbers(items, numbers_).empty() &&
                   numbers_.size() == list.size) {
            found_->add_numbers(numbers_, list.line);
        } else if (chess_square::parse(first)) {
            found_->add_squares(items, list.line, wants_puzzle_);
        } else if (list.size > 1 && trim(first).size() < 2) {
            std::string cells(items.substr(0, items.size() - 1));
            std::ranges::replace(cells, '\n', ',');
            add_row(cells, list.line);
            found_->pause();
        } else {
            for (std::string_view rest = items; !rest.empty(); rest.remove_prefix(rest.find('\n') + 1))
                add_row(rest.substr(0, rest.find('\n')), list.line);
            list.size > 1 ? found_->close() : found_->pause();
        }
    }

    void add_row(std::string_view text, std::size_t line) {
        if (is_bit_row(text, text.size())) return found_->add_row({std::string(text), line});
        if (!numbers_.empty()) input_->fail_at(line, "this list mixes numbers with other text");
        grid_row row = grid_row::parse(text, line);
        if (!row.stray.empty()) input_->fail_at(line, describe_stray(row.stray));
        if (row.cells.empty()) input_->fail_at(line, "a row is blank: write . for every free square");
        // In a list, every item is a row and never a rule or a margin.
        row.rule.clear();
        if (row.is_filler()) row.cells.assign(row.cells.size(), '.');
        found_->add_row(std::move(row));
    }

    void refuse_unknown_name() const {
        if (unknown_.number == 0) return;
        input_->fail_at(unknown_.number,
                        "unknown parameter " + quote(unknown_.text) +
                            ": the known ones are n, init, blocks, numdiags and diags, and queens in JSON");
    }

    text_input* input_;
    collector* found_;
    bool wants_puzzle_;
    token_stream tokens_;
    parameters given_;
    std::vector<int> numbers_;
    noted_line unknown_;
    bool has_empty_list_ = false;
};

}  // namespace nqueens::cli
