#pragma once

// Small helpers for reading and quoting text.

#include <charconv>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace nqueens::cli {

/// What may stand between two words of a line, also in a spreadsheet's export.
inline constexpr std::string_view cell_separators = " \t,;\"";

constexpr bool is_digit(char c) noexcept { return c >= '0' && c <= '9'; }
constexpr char to_lower(char c) noexcept {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr bool is_letter(char c) noexcept { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

/// The whole text as a decimal number, if it is one and fits.
template <class Number>
    requires std::integral<Number>
std::optional<Number> parse_number(std::string_view text) noexcept {
    Number value{};
    const char* const first = text.data();
    const char* const last = first + text.size();
    const auto [stop, error] = std::from_chars(first, last, value);
    return error == std::errc{} && stop == last ? std::optional(value) : std::nullopt;
}

/// Whether the text is digits, perhaps after a minus sign, however many.
bool looks_like_number(std::string_view text) noexcept;

std::string_view trim(std::string_view text, std::string_view ignored = " \t") noexcept;

/// Removes the next word from the text and returns it. Empty when there is none.
std::string_view take_word(std::string_view& text, std::string_view separators) noexcept;

/// The first UTF-8 character, or the first byte if that starts none.
std::string_view first_character(std::string_view text) noexcept;

/// In quotation marks, and cut short if it is long.
std::string quote(std::string_view text);

/// "1 row", "2 rows".
std::string counted(std::size_t count, std::string_view noun);

/// With control characters and broken UTF-8 written as \xNN, so that a terminal only displays it.
std::string printable(std::string_view text);

}  // namespace nqueens::cli
