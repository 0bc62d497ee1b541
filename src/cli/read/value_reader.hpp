#pragma once

// Reads the values that have a name: a size, the parameters of CSPLib and MiniZinc, and JSON objects.

#include "read/file_state.hpp"
#include "read/json.hpp"
#include "read/list_reader.hpp"
#include "read/parameters.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace nqueens::cli {

class value_reader {
public:
    value_reader(file_state& file, list_reader& lists) : file_(&file), lists_(&lists) {}

    /// Whether a JSON object, a parameter or a block comment starts here.
    [[nodiscard]] bool starts_value(std::string_view text) const {
        constexpr std::size_t enough = 200;  // A line may hold very many values.
        text = text.substr(0, enough);
        if (text.starts_with('{'))
            return contains(text, ":") || holds_only(text, "{} \t") || is_comment(trim(text.substr(1)));
        return text.starts_with("/*") || starts_parameter(text) ||
               (file_->wants_puzzle && file_->has_data() && !assigned_name(text).empty());
    }

    /// For `check`, a size with a name may have no board, as "n = 3" has none.
    void read_size(std::pair<int, int> size, std::string_view text) {
        if (size.first != size.second) file_->input.fail(quote(text) + " is not the size of a square board");
        file_->grid.close();
        if (file_->wants_puzzle && file_->boards.count() > 0) file_->input.fail(std::string(second_puzzle));
        const auto& above = file_->boards.stated();
        if (above && (!file_->given.empty() ||
                      (above->size != size.first && (file_->wants_puzzle || above->is_bare())))) {
            file_->input.fail(quote(above->line.text) + " and " + quote(text) +
                              " are two sizes for one board" +
                              (above->is_bare() ? ": if these are columns, separate them with spaces" : ""));
        }
        file_->boards.state_size(size.first, text);
    }

    /// Reads objects and parameters to the end of a line, but not necessarily of this one.
    void read_values() {
        while (!is_at_line_end(file_->input) && !file_->input.rest().starts_with("# ")) {
            if (is_one_of(file_->input.rest()[0], ";,.")) {
                file_->input.skip(1);
            } else if (!starts_value(file_->input.rest())) {
                return lists_->read_bracketed_lists();
            } else if (file_->input.rest().starts_with('{')) {
                read_object();
            } else {
                take_parameter(file_->input, [&](const std::string& name, const flat_list& value) {
                    is_size_name(name) ? read_n(value) : file_->given.add(name, value);
                });
            }
        }
    }

private:
    void read_n(const flat_list& value) {
        const int size = number_of(file_->input, "n", value);
        read_size({size, size}, "n = " + std::to_string(size));
    }

    /// An object is a puzzle by itself, or holds lists that are boards.
    void read_object() {
        const std::size_t line = file_->input.line();
        parameters given(file_->input, 0);
        std::optional<int> size;
        bool has_boards = false;
        take_json_object(file_->input, [&](const std::string& key, const flat_list& value) {
            const bool holds_columns = key == "queens" && value.depth == 1 && value.size > 2;
            if (is_size_name(key)) {
                size = number_of(file_->input, key, value);
                if (!has_boards) read_n(value);
            } else if (is_parameter(key) || (key == "queens" && !holds_columns)) {
                given.add(key, value);
            } else if (holds_columns || (value.depth > 0 && !file_->wants_puzzle)) {
                has_boards = true;
                lists_->add_list(value);
            } else {
                file_->input.fail(unknown_parameter(key));
            }
        });
        if (has_boards && !given.empty()) file_->input.fail_at(line, std::string(parameters_and_board));
        file_->grid.close();
        if (has_boards && size && file_->boards.count() > 0 && !lists_->has_empty_list() &&
            file_->boards.last().size != size)
            file_->input.fail_at(line, "n is not the size of the board in this object");
        if (has_boards) return;
        if (!size) file_->input.fail_at(line, "the size, n, is missing");
        file_->boards.add(std::move(given).on_board(*size, line));
    }

    file_state* file_;
    list_reader* lists_;
};

}  // namespace nqueens::cli
