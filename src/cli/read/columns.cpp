// One board a line, as its queens' columns: "1 3 0 2", "[1, 3, 0, 2]", or from 1, "2 4 1 3".

#include "read/formats.hpp"
#include "words.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

namespace nqueens::cli {
namespace {

/// The line without one pair of brackets around it.
std::string_view unwrapped(std::string_view line) {
    line = trim(line, cell_separators);
    for (const std::string_view pair : {"[]", "()", "{}"}) {
        if (line.starts_with(pair.front()) && line.ends_with(pair.back()))
            return line.substr(1, line.size() - 2);
    }
    return line;
}

}  // namespace

bool looks_like_column_list(std::string_view line) {
    return looks_like_number(take_word(line, " \t,;\"[](){}"));
}

layout column_list_layout(const text_input& input, std::size_t line, std::span<const std::int64_t> columns) {
    layout found{.size = checked_size(input, line, std::ssize(columns)), .line = line};
    const auto holds = [&](std::int64_t column) {
        return std::ranges::find(columns, column) != columns.end();
    };
    const int origin = holds(found.size) && !holds(0) ? 1 : 0;
    found.queens.reserve(columns.size());
    for (int row = 0; const std::int64_t column : columns) {
        if (column < origin || column >= found.size + origin) {
            input.fail_at(line, "column " + std::to_string(column) + " is off a board of size " +
                                    std::to_string(found.size) + " (this list counts from " +
                                    std::to_string(origin) + ")");
        }
        found.queens.push_back({row++, static_cast<int>(column) - origin});
    }
    return found;
}

void read_column_lists(text_input& input, const layout_sink& sink) {
    std::vector<std::int64_t> columns;
    while (const auto line = input.read_line()) {
        columns.clear();
        std::string_view rest = unwrapped(*line);
        for (std::string_view word; !(word = take_word(rest, cell_separators)).empty();) {
            const auto column = parse_number<std::int64_t>(word);
            if (!column) input.fail(quote(word) + " is not a column number");
            columns.push_back(*column);
            checked_size(input, input.line(), std::ssize(columns));
        }
        if (!columns.empty()) sink(column_list_layout(input, input.line(), columns));
    }
}

}  // namespace nqueens::cli
