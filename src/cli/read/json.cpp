// A puzzle, {"n": 8, "queens": [[r, c], ...], "blocks": [[r, c], ...]}, or a board, or an array of
// boards. A board is an array of row strings or of columns. It is read as events, one board at a time.

#include "read/formats.hpp"
#include "read/grid_layout.hpp"
#include "words.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <iterator>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace nqueens::cli {
namespace {

using nlohmann::json;

/// The input as the iterator that the parser wants. The default-made one is the end.
struct character_iterator {
    using iterator_category = std::input_iterator_tag;
    using difference_type = std::ptrdiff_t;
    using value_type = char;
    using reference = char;
    using pointer = void;

    char operator*() const {
        const char next = input->peek(1).front();
        if (next == '\0') input->fail("a zero byte is not JSON");  // The parser would take it for the end.
        return next;
    }

    character_iterator& operator++() {
        input->skip(1);
        return *this;
    }

    bool operator==(const character_iterator& /*end*/) const { return input->peek(1).empty(); }

    text_input* input = nullptr;
};

/// Refuses every event. The two readers accept those that they expect.
class strict_reader : public json::json_sax_t {
public:
    strict_reader(text_input& input, const layout_sink& sink) : input_(&input), sink_(&sink) {}

    bool null() override { unexpected("null"); }
    bool boolean(bool value) override { unexpected(value ? "true" : "false"); }

    bool string(std::string& text) override { unexpected("string " + quote(text)); }
    bool binary(binary_t& /*value*/) override { unexpected("binary value"); }
    bool start_object(std::size_t /*size*/) override { unexpected("object"); }
    bool key(std::string& name) override { unexpected("key " + quote(name)); }
    bool end_object() override { unexpected("end of an object"); }

    // Some programs write every number with a point.
    bool number_float(double value, const std::string& text) override {
        if (value != std::trunc(value) || std::abs(value) > INT32_MAX) unexpected("number " + quote(text));
        return number_integer(static_cast<std::int64_t>(value));
    }

    bool number_unsigned(number_unsigned_t value) override {
        if (!std::in_range<std::int64_t>(value)) unexpected("number " + std::to_string(value));
        return number_integer(static_cast<std::int64_t>(value));
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const json::exception& error) override {
        // Its message starts with a position of its own, and may quote a token of any length.
        const std::string_view message = error.what();
        input_->fail("broken JSON: " + std::string(message.substr(message.find(": ") + 1).substr(1, 160)));
    }

protected:
    [[nodiscard]] text_input& input() const noexcept { return *input_; }
    void deliver(const layout& found) const { (*sink_)(found); }

    [[nodiscard]] virtual std::string_view expected() const = 0;

    [[noreturn]] void unexpected(const std::string& what) const {
        input_->fail("unexpected " + what + ": expected " + std::string(expected()));
    }

    /// Arrays are counted, not recursed into, and no format has them more than two deep.
    void enter_array() {
        if (++depth_ > 2)
            input_->fail("JSON arrays are nested too deeply: expected " + std::string(expected()));
    }

    void leave_array() noexcept { --depth_; }
    [[nodiscard]] int depth() const noexcept { return depth_; }

private:
    text_input* input_;
    const layout_sink* sink_;
    int depth_ = 0;
};

class puzzle_reader final : public strict_reader {
public:
    using strict_reader::strict_reader;

    bool start_object(std::size_t size) override {
        return keys_.empty() || strict_reader::start_object(size);
    }

    bool key(std::string& name) override {
        if (name != "n" && name != "queens" && name != "blocks") {
            input().fail("unknown key " + quote(name) + ": the known ones are n, queens and blocks");
        }
        if (!keys_.insert(name).second) input().fail(name + " is given twice");
        key_ = name;
        return true;
    }

    bool number_integer(std::int64_t value) override {
        if (key_ == "n") {
            size_ = checked_size(input(), input().line(), value);
        } else if (depth() == 2) {
            numbers_.push_back(value);
        } else {
            unexpected("number " + std::to_string(value));
        }
        return true;
    }

    bool start_array(std::size_t /*size*/) override {
        if (key_ == "n") unexpected("array");
        enter_array();
        return true;
    }

    bool end_array() override {
        if (depth() == 2) (key_ == "queens" ? queens_ : blocked_).add(input(), numbers_);
        numbers_.clear();
        leave_array();
        return true;
    }

    bool end_object() override {
        if (!keys_.contains("n")) input().fail("the size, n, is missing");
        deliver({size_, std::move(queens_).on_board(input(), size_),
                 std::move(blocked_).on_board(input(), size_), 1});
        return true;
    }

private:
    [[nodiscard]] std::string_view expected() const override {
        return key_ == "n" ? "a whole number" : "an array of [row, column] pairs of whole numbers";
    }

    std::set<std::string> keys_;
    std::string key_;
    int size_ = 0;
    std::vector<std::int64_t> numbers_;
    square_list queens_{"queens", 0};
    square_list blocked_{"blocks", 0};
};

class boards_reader final : public strict_reader {
public:
    using strict_reader::strict_reader;

    bool start_array(std::size_t /*size*/) override {
        if (!rows_.empty() || !columns_.empty()) unexpected("array");
        enter_array();
        board_depth_ = depth();
        line_ = input().line();
        return true;
    }

    bool string(std::string& text) override {
        if (depth() != board_depth_ || !columns_.empty()) return strict_reader::string(text);
        grid_row& row = rows_.emplace_back(grid_row::parse(text));
        row.line = input().line();
        check_row(input(), row, rows_.front());
        if (rows_.size() > row.cells.size()) input().fail(describe_shape(rows_));
        return true;
    }

    bool number_integer(std::int64_t column) override {
        if (depth() != board_depth_ || !rows_.empty()) unexpected("number " + std::to_string(column));
        columns_.push_back(column);
        checked_size(input(), input().line(), std::ssize(columns_));
        return true;
    }

    bool end_array() override {
        if (!rows_.empty()) {
            const std::optional<layout> found = grid_layout(rows_);
            if (!found) input().fail(describe_shape(rows_));
            deliver(*found);
        } else if (!columns_.empty() || depth() == 2) {
            deliver(column_list_layout(input(), line_, columns_));
        }
        rows_.clear();
        columns_.clear();
        leave_array();
        return true;
    }

private:
    [[nodiscard]] std::string_view expected() const override {
        return "an array of row strings or of columns, or an array of such boards";
    }

    int board_depth_ = 0;
    std::size_t line_ = 0;
    std::vector<grid_row> rows_;
    std::vector<std::int64_t> columns_;
};

}  // namespace

bool looks_like_json(std::string_view line) {
    line = trim(line);
    if (!line.starts_with('{') && !line.starts_with('[')) return false;
    const std::string_view inside = trim(line.substr(1));
    return inside.empty() || std::string_view("\"[]{}").find(inside.front()) != std::string_view::npos;
}

void read_json(text_input& input, const layout_sink& sink) {
    while (input.peek(1).substr(0, 1).find_first_of(" \t\n") == 0) input.skip(1);
    const auto parse = [&](strict_reader&& reader) {  // NOLINT(*-not-moved)
        json::sax_parse(character_iterator{&input}, character_iterator{}, &reader);
    };
    if (input.peek(1).starts_with('{')) {
        parse(puzzle_reader(input, sink));
    } else {
        parse(boards_reader(input, sink));
    }
}

}  // namespace nqueens::cli
