#pragma once

// Finds the lists in a line, with or without brackets, and makes boards or rows of them.

#include "read/brackets.hpp"
#include "read/fen.hpp"
#include "read/file_state.hpp"
#include "read/lists.hpp"
#include "read/skipped_text.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace nqueens::cli {

[[noreturn]] inline void refuse_index_column(const text_input& input) {
    input.fail("this table seems to have a header and an index column: save it without them");
}

class list_reader {
public:
    list_reader(file_state& file, skipped_text& skipped) : file_(&file), skipped_(&skipped) {}

    /// Reads a line of only digits and spaces. False if it is no list. Most large files hold only such
    /// lines, so they are spared the other tests.
    bool read_plain_list(std::string_view text) {
        if (!holds_only(text, "0123456789 ") || is_column_labels(text)) return false;
        if (!read_numbers(text, numbers_).empty() || numbers_.size() < 3) return false;
        file_->grid.add_numbers(numbers_, file_->input.line());
        return true;
    }

    /// Reads a list or position without brackets, perhaps after a label. False if the line is none.
    bool read_bare_list(std::string_view line) {
        const std::string_view label = label_of(line);
        const std::string_view list = trim(line.substr(label.size()), markup);
        const bool is_fen = is_position(first_word(list));
        const bool has_numbers = read_numbers(list, numbers_).empty() && !numbers_.empty();
        if ((!is_fen && !has_numbers && !are_squares(list)) || find_list(label) < label.size()) return false;
        // "Nodes: 12" and "Date: 5 1 2024" are prose, but with the label of the list above they are a list.
        std::string name(label);
        std::erase_if(name, [](char c) { return is_digit(c) || c == ' '; });
        const bool is_plain = has_numbers
                                  ? numbers_.size() > 2 && std::ranges::max(numbers_) <= std::ssize(numbers_)
                                  : is_fen || count_words(list) > 1;
        const bool is_alone = has_numbers ? list == trim(line) && !has_word(list)
                                          : list == "a1" || file_->is_below(notation::squares);
        if (!is_plain && (label.empty() ? !is_alone : name != last_label_)) return false;
        last_label_ = std::move(name);

        if (!label.empty()) skipped_->skip_text(label);
        if (!is_fen)
            require_even_separators(file_->input, list, has_numbers ? numbers_.size() : count_words(list));
        if (!has_numbers) {
            file_->grid.add_board(is_fen ? from_fen(file_->input, list)
                                         : from_squares(file_->input, file_->input.line(), list));
            return true;
        }
        const bool fits_header = numbers_.size() == skipped_->header_cells() && skipped_->header_cells() > 4;
        if (fits_header && !uses_each_column_once(from_columns(file_->input, file_->input.line(), numbers_)))
            refuse_index_column(file_->input);
        file_->grid.add_numbers(numbers_, file_->input.line());
        return true;
    }

    /// Each list in brackets is read, and the text around the lists is skipped like any other.
    void read_bracketed_lists() {
        do {
            const std::string_view text = file_->input.rest().substr(0, find_list(file_->input.rest()));
            if (!holds_only(text, " \t,;.*_`$\"\\)]}")) skipped_->skip_text(text);
            file_->input.skip(text.size());
            if (file_->input.rest().empty()) return;
            take_list(file_->input, [&](const flat_list& list) { add_list(list); });
        } while ((!file_->wants_puzzle && trim(file_->input.rest()).starts_with('$')) ||
                 !is_at_line_end(file_->input));
    }

    /// A list holds numbers, chess squares, the cells of a row, or the rows of a grid.
    void add_list(const flat_list& list) {
        std::string_view items = list.items;
        const std::string_view first = items.substr(0, items.find('\n'));
        if (list.ends_group) {
            file_->grid.close();
        } else if (list.size == 0 && list.depth == 1) {
            has_empty_list_ = true;
        } else if (!is_bit_row(first, list.size) && read_numbers(items, numbers_).empty() &&
                   numbers_.size() == list.size) {
            file_->grid.add_numbers(numbers_, list.line);
        } else if (chess_square::parse(first)) {
            file_->grid.add_board(from_squares(file_->input, list.line, items));
        } else if (list.size > 1 && trim(first).size() < 2) {
            std::string cells(items.substr(0, items.size() - 1));
            std::ranges::replace(cells, '\n', ',');
            file_->grid.add_row(listed_row(file_->input, cells, list.line));
            file_->grid.pause();
        } else {
            while (!items.empty())
                file_->grid.add_row(listed_row(file_->input, take_field(items, '\n'), list.line));
            list.size > 1 ? file_->grid.close() : file_->grid.pause();
        }
    }

    [[nodiscard]] bool has_empty_list() const noexcept { return has_empty_list_; }

private:
    file_state* file_;
    skipped_text* skipped_;
    std::string last_label_;
    bool has_empty_list_ = false;
    std::vector<int> numbers_;  // Kept only for its memory.
};

}  // namespace nqueens::cli
