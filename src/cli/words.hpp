#pragma once

// Small helpers for reading and quoting text.

#include <algorithm>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace nqueens::cli {

constexpr bool is_digit(char c) noexcept { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) noexcept { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr char to_lower(char c) noexcept { return is_letter(c) ? static_cast<char>(c | 0x20) : c; }

/// What may stand between two words of a line, also in a spreadsheet's export.
constexpr bool is_separator(char c) noexcept {
    return c == ' ' || c == ',' || c == '\t' || c == ';' || c == '"' || c == '|' || c == '\n';
}

inline constexpr std::string_view numerals = "0123456789";

constexpr bool is_one_of(char c, std::string_view characters) noexcept {
    return std::ranges::find(characters, c) != characters.end();
}

constexpr bool holds_any(std::string_view text, std::string_view characters) noexcept {
    return std::ranges::any_of(text, [=](char c) { return is_one_of(c, characters); });
}

constexpr bool holds_only(std::string_view text, std::string_view characters) noexcept {
    return std::ranges::all_of(text, [=](char c) { return is_one_of(c, characters); });
}

constexpr bool contains(std::string_view text, std::string_view part) noexcept {
    return text.find(part) != std::string_view::npos;
}

/// Removes the next word from the text and returns it. Empty when there is none.
template <std::predicate<char> auto Separates = is_separator>
constexpr std::string_view take_word(std::string_view& text) noexcept {
    std::size_t start = 0;
    while (start < text.size() && Separates(text[start])) ++start;
    std::size_t end = start;
    while (end < text.size() && !Separates(text[end])) ++end;
    const std::string_view word = text.substr(start, end - start);
    text.remove_prefix(end);
    return word;
}

constexpr std::string_view first_word(std::string_view text) noexcept { return take_word(text); }

/// The whole text as a whole number, if it is one and fits.
template <std::integral Number, int Base = 10>
std::optional<Number> parse_number(std::string_view text) noexcept {
    Number value{};
    const char* const first = text.data();
    const char* const last = first + text.size();
    const auto [stop, error] = std::from_chars(first, last, value, Base);
    return error == std::errc{} && stop == last ? std::optional(value) : std::nullopt;
}

/// The same for a finite number that may have a point or an exponent.
std::optional<double> parse_real(std::string_view text);

constexpr std::string_view trim(std::string_view text, std::string_view ignored = " \t") noexcept {
    while (!text.empty() && is_one_of(text.front(), ignored)) text.remove_prefix(1);
    while (!text.empty() && is_one_of(text.back(), ignored)) text.remove_suffix(1);
    return text;
}

/// The first UTF-8 character, or the first byte if that starts none.
std::string_view first_character(std::string_view text) noexcept;

/// In quotation marks, and cut short if it is long.
std::string quote(std::string_view text);

/// "1 row", "2 rows".
std::string counted(std::size_t count, std::string_view noun);

/// With control characters, direction overrides and broken UTF-8 written as \xNN, so that a terminal only
/// displays it.
std::string printable(std::string_view text);

}  // namespace nqueens::cli
