// The parameter files of CSPLib (Essence') and MiniZinc:
//
//     letting n = 8                          n = 8;
//     letting init = [[3, 3], [4, 1]]        blocks = [| 1, 5 | 2, 1 |];

#include "read/formats.hpp"
#include "words.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace nqueens::cli {
namespace {

bool is_word_character(char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-' || c == '.'; }

/// Words, numbers and single signs, without the comments between them. The token at the end is empty.
class token_stream {
public:
    explicit token_stream(text_input& input) : input_(&input) {}

    std::string take() {
        std::string token(peek());
        input_->skip(token.size());
        return token;
    }

    bool take_if(std::string_view wanted) { return peek() == wanted && !take().empty(); }

    void expect(std::string_view wanted) {
        if (!take_if(wanted)) fail_expecting(quote(wanted), take());
    }

    std::int64_t take_number() {
        const std::string token = take();
        const auto number = parse_number<std::int64_t>(token);
        if (!number) fail_expecting("a whole number", token);
        return *number;
    }

    std::string_view peek() {
        constexpr std::size_t longest_token = 64;
        skip_space_and_comments();
        const std::string_view ahead = input_->peek(longest_token).substr(0, longest_token);
        if (ahead.empty() || !is_word_character(ahead.front())) return first_character(ahead);
        return {ahead.begin(), std::ranges::find_if_not(ahead, is_word_character)};
    }

    [[noreturn]] void fail_expecting(const std::string& wanted, std::string_view found) const {
        input_->fail("expected " + wanted + ", but found " +
                     (found.empty() ? "the end of the file" : quote(found)));
    }

private:
    void skip_space_and_comments() {
        for (std::string_view ahead; !(ahead = input_->peek(2)).empty();) {
            if (ahead.front() == '$' || ahead.front() == '%') {
                input_->read_line();
            } else if (ahead.starts_with("/*")) {
                skip_block_comment();
            } else if (ahead.front() == ' ' || ahead.front() == '\t' || ahead.front() == '\n') {
                input_->skip(1);
            } else {
                return;
            }
        }
    }

    void skip_block_comment() {
        input_->skip(2);
        const std::size_t line = input_->line();
        for (; !input_->peek(2).starts_with("*/"); input_->skip(1)) {
            if (input_->peek(1).empty()) input_->fail_at(line, "this comment is never closed");
        }
        input_->skip(2);
    }

    text_input* input_;
};

/// Numbers with commas between them, and the `closer` after them.
std::vector<std::int64_t> take_numbers(token_stream& tokens, std::string_view closer) {
    std::vector<std::int64_t> numbers;
    while (tokens.peek() != closer) {
        numbers.push_back(tokens.take_number());
        if (!tokens.take_if(",")) break;
    }
    tokens.expect(closer);
    return numbers;
}

void take_squares(const text_input& input, token_stream& tokens, square_list& squares) {
    tokens.expect("[");
    if (tokens.take_if("|")) {
        if (!tokens.take_if("|")) {
            while (tokens.peek() != "]") squares.add(input, take_numbers(tokens, "|"));
        }
    } else {
        while (tokens.peek() != "]") {
            tokens.expect("[");
            squares.add(input, take_numbers(tokens, "]"));
            if (!tokens.take_if(",")) break;
        }
    }
    tokens.expect("]");
}

std::string take_name(const text_input& input, token_stream& tokens) {
    tokens.take_if("letting");
    std::string name = tokens.take();
    if (name == "N") return "n";
    if (name.empty() || !is_letter(name.front())) tokens.fail_expecting("a parameter", name);
    if (name != "n" && name != "init" && name != "blocks") {
        input.fail("unknown parameter " + quote(name) + ": the known ones are n, init and blocks");
    }
    return name;
}

}  // namespace

bool looks_like_parameters(std::string_view line) {
    line = trim(line);
    if (line.starts_with('$') || line.starts_with('%') || line.starts_with("/*")) return true;
    const std::string_view name = take_word(line, " \t=");
    return name == "letting" || name == "language" || trim(line).starts_with('=');
}

void read_parameters(text_input& input, const layout_sink& sink) {
    token_stream tokens(input);
    layout found{.line = 1};
    square_list queens("init", 0);
    square_list blocked("blocks", 1);
    std::set<std::string> given;
    while (!tokens.peek().empty()) {
        if (tokens.take_if(";")) continue;
        if (tokens.take_if("language")) {
            if (input.read_line().value_or("").find('=') != std::string_view::npos) {
                input.fail("a parameter cannot share a line with \"language\"");
            }
            continue;
        }
        const std::string name = take_name(input, tokens);
        if (!given.insert(name).second) input.fail(name + " is given twice");
        if (!tokens.take_if("be")) tokens.expect("=");
        if (name == "n") {
            const std::int64_t size = tokens.take_number();
            found.size = checked_size(input, input.line(), size);
        } else {
            take_squares(input, tokens, name == "init" ? queens : blocked);
        }
    }
    if (!given.contains("n")) input.fail("the size, n, is missing");
    found.queens = std::move(queens).on_board(input, found.size);
    found.blocked = std::move(blocked).on_board(input, found.size);
    sink(found);
}

}  // namespace nqueens::cli
