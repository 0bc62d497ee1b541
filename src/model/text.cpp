#include <nqueens/detail/printed.hpp>
#include <nqueens/limits.hpp>
#include <nqueens/text.hpp>

#include "model/checks.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <ostream>
#include <stdexcept>
#include <utility>

namespace nqueens {
namespace {

constexpr char queen_mark = 'Q';
constexpr char free_mark = '.';
constexpr char blocked_mark = 'x';
constexpr char blocked_queen_mark = '!';

void check_drawable(const board& queens) {
    detail::check_size(std::ssize(queens), max_text_size, "a board drawn as text");
}

void append_row(std::string& text, int column, std::size_t n) {
    const std::size_t start = text.size();
    text.append(n, free_mark);
    text[start + static_cast<std::size_t>(column)] = queen_mark;
}

/// Lines count from 1, as in an editor.
[[noreturn]] void refuse_line(int row, const std::string& cause) {
    throw std::invalid_argument("line " + std::to_string(row + 1) + ' ' + cause);
}

/// What the text starts with, in words that show even if it does not.
std::string describe_start(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) return "a byte-order mark";
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) return "a UTF-16 byte-order mark";
    const auto byte = static_cast<unsigned char>(text.front());
    if (byte == ' ') return "a space";
    if (byte == '\t') return "a tab";
    if (byte == '\r') return "a carriage return without a newline";
    if (byte > ' ' && byte <= '~') return {'\'', text.front(), '\''};
    return (byte > '~' ? "the non-ASCII byte " : "the control character ") + std::to_string(byte);
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        if (std::ssize(lines) == max_text_size) {
            refuse_line(max_text_size,
                        "is past the limit for a board drawn as text, " + std::to_string(max_text_size));
        }
        const std::size_t end = text.find('\n');
        std::string_view& line = lines.emplace_back(text.substr(0, end));
        if (end == std::string_view::npos) break;
        if (line.ends_with('\r')) line.remove_suffix(1);
        text.remove_prefix(end + 1);
    }
    return lines;
}

/// The rows of a square grid that holds only these marks.
std::vector<std::string_view> split_grid(std::string_view text, const std::string& marks) {
    if (text == "\n" || text == "\r\n") return {};  // Size 0, and a final newline.
    std::vector<std::string_view> rows = split_lines(text);
    // A stray character or an empty line makes the sizes wrong too, so those are named first.
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (rows[row].empty()) refuse_line(row, "is empty");
        if (const std::size_t stray = rows[row].find_first_not_of(marks); stray != std::string_view::npos) {
            refuse_line(row, "has " + describe_start(rows[row].substr(stray)) + " at character " +
                                 std::to_string(stray + 1) + ", where one of \"" + marks + "\" belongs");
        }
    }
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (rows[row].size() == rows.size()) continue;
        refuse_line(row, "has length " + std::to_string(rows[row].size()) + ", but the number of lines is " +
                             std::to_string(rows.size()));
    }
    return rows;
}

}  // namespace

std::vector<std::string> to_rows(const board& queens) {
    check_drawable(queens);
    std::vector<std::string> rows;
    rows.reserve(queens.size());
    for (const int column : queens) append_row(rows.emplace_back(), column, queens.size());
    return rows;
}

std::string to_string(const board& queens) {
    check_drawable(queens);
    std::string text;
    text.reserve(queens.size() * (queens.size() + 1));
    for (const int column : queens) {
        if (!text.empty()) text += '\n';
        append_row(text, column, queens.size());
    }
    return text;
}

std::string to_grid(const puzzle& problem) {
    detail::check_size(problem.size(), max_text_size, "a puzzle drawn as text");
    const auto n = static_cast<std::size_t>(problem.size());
    std::string text;
    text.reserve(n * (n + 1));
    for (std::size_t row = 0; row < n; ++row) text.append(row == 0 ? "" : "\n").append(n, free_mark);
    const auto mark_at = [&](square at) -> char& { return text[at.row * (n + 1) + at.column]; };
    for (const square at : problem.blocked()) mark_at(at) = blocked_mark;
    for (const square at : problem.queens())
        mark_at(at) = problem.is_blocked(at) ? blocked_queen_mark : queen_mark;
    return text;
}

board parse_board(std::string_view text) {
    std::vector<int> columns;
    for (int row = 0; const std::string_view marks : split_grid(text, {queen_mark, free_mark})) {
        const auto queens = std::ranges::count(marks, queen_mark);
        if (queens == 0) refuse_line(row, "has no queen");
        if (queens > 1) refuse_line(row, "has " + std::to_string(queens) + " queens, not one");
        columns.push_back(static_cast<int>(marks.find(queen_mark)));
        ++row;
    }
    return board(std::move(columns));
}

puzzle parse_puzzle(std::string_view text) {
    const auto rows = split_grid(text, {queen_mark, free_mark, blocked_mark, blocked_queen_mark});
    puzzle problem(static_cast<int>(rows.size()));
    for (int row = 0; row < problem.size(); ++row) {
        for (int column = 0; column < problem.size(); ++column) {
            const char mark = rows[row][column];
            if (mark == queen_mark || mark == blocked_queen_mark) problem.place({row, column});
            if (mark == blocked_mark || mark == blocked_queen_mark) problem.block({row, column});
        }
    }
    return problem;
}

std::ostream& operator<<(std::ostream& out, const board& queens) { return out << detail::printed(queens); }
std::ostream& operator<<(std::ostream& out, const puzzle& problem) { return out << detail::printed(problem); }
std::ostream& operator<<(std::ostream& out, square at) { return out << detail::printed(at); }

}  // namespace nqueens
