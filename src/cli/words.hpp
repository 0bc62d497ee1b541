#pragma once

// Small helpers for reading and quoting text.

#include <algorithm>
#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nqueens::cli {

constexpr bool is_digit(char c) noexcept { return c >= '0' && c <= '9'; }
constexpr bool is_no_digit(char c) noexcept { return !is_digit(c); }
constexpr bool is_letter(char c) noexcept { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr char to_lower(char c) noexcept { return is_letter(c) ? static_cast<char>(c | 0x20) : c; }

/// What may stand between two words of a line, also in a spreadsheet's export.
constexpr bool is_separator(char c) noexcept {
    return c == ' ' || c == ',' || c == '\t' || c == ';' || c == '"' || c == '|' || c == '\n';
}

inline constexpr std::string_view numerals = "0123456789";

/// Some bytes, as a set that is made at compile time.
class characters {
public:
    consteval characters(const char* bytes) : characters(std::string_view(bytes)) {}
    consteval characters(std::string_view bytes) {
        for (const unsigned char byte : bytes) bits_[byte / 64] |= std::uint64_t{1} << byte % 64U;
    }

    [[nodiscard]] constexpr bool has(unsigned char byte) const noexcept {
        return (bits_[byte / 64] >> byte % 64U) % 2 == 1;
    }

private:
    std::array<std::uint64_t, 4> bits_{};
};

constexpr bool is_one_of(char c, const characters& set) noexcept { return set.has(c); }

constexpr bool holds_any(std::string_view text, const characters& set) noexcept {
    return std::ranges::any_of(text, [&](char c) { return set.has(c); });
}

constexpr bool holds_only(std::string_view text, const characters& set) noexcept {
    return std::ranges::all_of(text, [&](char c) { return set.has(c); });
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

constexpr std::size_t count_words(std::string_view text) noexcept {
    std::size_t count = 0;
    while (!take_word(text).empty()) ++count;
    return count;
}

/// What separates the cells of a line: a bar, a comma, a semicolon, or else a tab.
constexpr char delimiter_of(std::string_view text) noexcept {
    for (const char delimiter : {'|', ',', ';'}) {
        if (text.find(delimiter) != std::string_view::npos) return delimiter;
    }
    return '\t';
}

/// Removes the text up to the delimiter and returns it. It may be empty, unlike a word.
constexpr std::string_view take_field(std::string_view& text, char delimiter) noexcept {
    const std::string_view field = text.substr(0, text.find(delimiter));
    text.remove_prefix(std::min(field.size() + 1, text.size()));
    return field;
}

/// The whole text as a whole number, if it is one and fits.
template <std::integral Number>
std::optional<Number> parse_number(std::string_view text) noexcept {
    Number value{};
    const char* const first = text.data();
    const char* const last = first + text.size();
    const auto [stop, error] = std::from_chars(first, last, value);
    return error == std::errc{} && stop == last ? std::optional(value) : std::nullopt;
}

/// Removes up to nine digits from the start of the text, and returns their value. Most of a large file is
/// read by this loop.
constexpr int take_digits(std::string_view& text) noexcept {
    int value = 0;
    for (int count = 0; count < 9 && !text.empty() && is_digit(text[0]); ++count, text.remove_prefix(1))
        value = 10 * value + (text[0] - '0');
    return value;
}

/// The whole text as a finite number, which may have a point or an exponent.
std::optional<double> parse_real(std::string_view text);

/// A whole number as a program may print it: 4, 4.0, or True for 1.
std::optional<int> whole_number_in(std::string_view word);

/// Reads words as such numbers, and stops just past `max_size` of them. Returns the first word that is no
/// number, or nothing.
std::string_view read_numbers(std::string_view words, std::vector<int>& numbers);

constexpr std::string_view trim(std::string_view text, const characters& ignored) noexcept {
    while (!text.empty() && is_one_of(text.front(), ignored)) text.remove_prefix(1);
    while (!text.empty() && is_one_of(text.back(), ignored)) text.remove_suffix(1);
    return text;
}

constexpr std::string_view trim(std::string_view text) noexcept { return trim(text, " \t"); }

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
