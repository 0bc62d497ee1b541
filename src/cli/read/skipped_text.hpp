#pragma once

// Text that is no comment or decoration is skipped here, and only if it cannot change the answer.

#include "read/file_state.hpp"
#include "read/prose.hpp"

#include <map>
#include <set>

namespace nqueens::cli {

[[noreturn]] inline void refuse_text(const text_input& input, const numbered_line& line,
                                     std::string_view cause) {
    input.fail_at(line.number,
                  quote(line.text) + ' ' + std::string(cause) + ". If it is a comment, start it with %");
}

inline constexpr std::string_view unread_board =
    "may be a board, but cannot be read as one: put each row, list or position on a line of its own";

/// Whether a title names a square of the board, as "b4", "(3, 1)" and "row 3" do. Beside given queens that
/// matters only if the title speaks of a queen or a block, and the puzzle has none there.
inline bool may_add_to(const layout& found, std::string_view title) {
    const auto is_index = [&](const std::string& word) {
        return parse_number<int>(word).value_or(INT32_MAX) <= found.size;
    };
    const std::vector<std::string> words = plain_words(title);
    const bool has_block =
        std::ranges::any_of(words, [](const std::string& word) { return word.starts_with("block"); });
    const std::vector<square>& known = has_block && !found.queens.empty() ? found.blocked : found.queens;
    bool is_order = has_block || !has_word(title);
    bool names_square = false;
    for (std::string previous; const std::string& word : words) {
        const auto named = chess_square::parse(word.substr(word[0] == 'q' && is_letter(word[1]) ? 1 : 0));
        if (named && named->rank > 0 && named->rank <= found.size && named->column < found.size)
            names_square |= std::ranges::count(known, named->on_board(found.size)) == 0;
        names_square |=
            is_index(word) && (is_index(previous) || previous == "row" || previous.starts_with("col"));
        is_order |= word == "queen" || word == "q" || word.starts_with("given") ||
                    (previous == "queens" && (word == "at" || word == "on" || holds_any(word, numerals)));
        previous = word;
    }
    return (names_square && (found.queens.empty() || is_order)) ||
           (contains(title, "[[") && holds_any(title, numerals));
}

/// The size of the board whose columns some text without a word may be, as "0123" and "1->3->0->2" may.
/// Pairs of row and column count too. 0 if there is none.
inline int size_if_columns(std::string_view text) {
    std::vector<int> numbers;
    std::string digits;
    for (std::string_view rest = text, run; !(run = take_word<is_no_digit>(rest)).empty(); digits = run)
        numbers.push_back(parse_number<int>(run).value_or(INT32_MAX));
    if (numbers.size() == 1 &&
        (digits[0] == '0' || std::set(digits.begin(), digits.end()).size() == digits.size())) {
        numbers.clear();
        for (const char digit : digits) numbers.push_back(digit - '0');
    }
    const int size = static_cast<int>(numbers.size());
    const bool has_fraction = contains(trim(text, markup), ".");
    return size > 3 && !has_fraction && std::ranges::max(numbers) <= size ? size : 0;
}

/// The number of cells, if the line may be a row that is drawn with other letters or words, as "WQWB" and
/// "no yes no no" are. Such a row has at most three kinds of cell. 0 for other lines.
inline std::size_t width_if_row(std::string_view line) {
    const bool has_one_word = count_words(line) == 1;
    std::set<std::string_view> kinds;
    std::size_t width = 0;
    for (std::string_view word; !(word = take_word(line)).empty();) {
        for (std::string_view cell; !word.empty(); word.remove_prefix(cell.size()), ++width) {
            cell = has_one_word ? first_character(word) : word;
            kinds.insert(cell);
            if (kinds.size() > 3) return 0;
        }
    }
    return width > 3 ? width : 0;
}

/// Takes the text that no format has read.
class skipped_text {
public:
    explicit skipped_text(file_state& file) : file_(&file) {}

    /// For a comment or decoration.
    void skip_gap() {
        file_->boards.note_skipped(file_->input.rest());
        file_->grid.pause();
    }

    /// A line without a word may be a mistyped row or list, or the first row of a grid with other marks.
    void refuse_if_mistyped(std::string_view line, std::string_view stray) {
        if (has_word(line) || is_caption(trim(line))) return;
        const bool has_digits = holds_any(line, numerals);
        if (resembles_row(line) || file_->grid.has_drawing()) file_->input.fail(describe_stray(stray));
        if (!has_digits && count_marks(line) > 3) {
            const std::string_view below = file_->input.peek_line();
            if (count_marks(below) == count_marks(line) && !has_word(below) &&
                !parse_row(below, 0).stray.empty())
                file_->input.fail(describe_stray(stray));
        }
        if (file_->boards.count() > 0 &&
            (has_digits || std::ranges::any_of(line, is_letter) || count_words(line) > 3))
            refuse_text(file_->input, {file_->input.line(), std::string(line)}, unread_board);
    }

    void skip_line(std::string_view line) {
        skip_text(line);
        file_->grid.close();
        if (file_->boards.count() == 0)
            header_cells_ = std::ranges::count(trim(line, " |"), delimiter_of(line)) + 1;
    }

    /// For a whole line, or for the part of one beside a list.
    void skip_text(std::string_view text) {
        const numbered_line line{file_->input.line(), std::string(trim(text))};
        file_->boards.note_skipped(text);
        if (first_text_.number == 0) first_text_ = line;
        if (!file_->wants_puzzle) return add_prose(line);
        if (!file_->grid.is_open()) file_->grid.close();  // Rows of empty cells may be a whole board.
        if (file_->has_data())
            refuse_text(file_->input, line,
                        "is not understood, and only a title above the puzzle is skipped");
        add_title(line);
    }

    /// Some text can be judged only when all the boards are known.
    void require_harmless() const {
        const board_series& boards = file_->boards;
        for (const numbered_line& line : title_) {
            const std::string_view name = assigned_name(line.text);
            if (boards.last().format == notation::parameters && !name.empty() && !is_parameter(name))
                file_->input.fail_at(line.number, unknown_parameter(name));
            if (may_add_to(boards.last(), line.text))
                refuse_text(file_->input, line, "names a square, but a title gives no queen or block");
        }
        for (const auto& [size, line] : suspects_) {
            if (boards.has_size(size) || (size % 2 == 0 && boards.has_size(size / 2)))
                refuse_text(file_->input, line, unread_board);
        }
    }

    /// Its number is 0 if no text was skipped.
    [[nodiscard]] const numbered_line& first_text() const noexcept { return first_text_; }

    /// The cells of the last line above the first board, which may be the header of a table.
    [[nodiscard]] std::size_t header_cells() const noexcept { return header_cells_; }

private:
    /// Adjacent lines that may each be a row of the same grid.
    struct row_run {
        numbered_line first;
        std::size_t width = 0;
        std::size_t height = 0;
    };

    void add_title(const numbered_line& line) {
        if (holds_drawing(line.text)) refuse_text(file_->input, line, unread_board);
        if (holds_any(line.text, "0123456789=")) title_.push_back(line);
    }

    void add_prose(const numbered_line& line) {
        if (holds_board(line.text)) refuse_text(file_->input, line, unread_board);
        refuse_square_of_words(line);
        const auto divides = [](char c, char next) {
            return (is_letter(c) && c != 'Q' && is_letter(next)) || (c == ':' && next == ' ');
        };
        for (std::string_view rest = line.text; !rest.empty();) {
            const std::string_view part(rest.begin(), std::ranges::adjacent_find(rest, divides));
            if (const int size = part.size() > 3 ? size_if_columns(part) : 0; size > 0)
                suspects_.emplace(size, line);
            rest.remove_prefix(std::min(part.size() + 1, rest.size()));
        }
    }

    void refuse_square_of_words(const numbered_line& line) {
        const std::size_t width = width_if_row(line.text);
        if (width == 0) return;
        if (width != rows_.width || line.number != rows_.first.number + rows_.height) rows_ = {line, width};
        if (++rows_.height == width)
            refuse_text(file_->input, rows_.first,
                        "may start a grid, but a grid has Q for a queen and . for a free square");
    }

    file_state* file_;
    numbered_line first_text_;
    std::size_t header_cells_ = 0;
    row_run rows_;
    std::vector<numbered_line> title_;
    std::map<int, numbered_line> suspects_;  // The first line that may hold a board of each size.
};

}  // namespace nqueens::cli
