#include "words.hpp"

#include <nqueens/limits.hpp>

#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace nqueens::cli {
namespace {

struct character {
    unsigned code = 0;  ///< 0 for a byte that starts no character.
    std::size_t length = 1;
};

character decode(std::string_view text) noexcept {
    rapidjson::MemoryStream bytes(text.data(), text.size());
    unsigned code = 0;
    return rapidjson::UTF8<>::Decode(bytes, &code) ? character{code, bytes.Tell()} : character{};
}

bool is_displayable(unsigned code) noexcept {
    const auto within = [&](unsigned first, unsigned last) { return code >= first && code <= last; };
    const bool is_control = code < 0x20 || within(0x7F, 0x9F);
    const bool moves_text =
        code == 0x61C || within(0x200B, 0x200F) || within(0x2028, 0x202E) || within(0x2066, 0x2069);
    return !is_control && !moves_text;
}

}  // namespace

std::optional<double> parse_real(std::string_view text) {
    const std::string terminated(text);
    char* stop = nullptr;
    const double value = std::strtod(terminated.c_str(), &stop);
    const bool is_whole_text = !text.empty() && stop == terminated.c_str() + text.size();
    return is_whole_text && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<int> whole_number_in(std::string_view word) {
    if (const auto number = parse_number<int>(word)) return number;
    if (word == "true" || word == "True" || word == "TRUE") return 1;
    if (word == "false" || word == "False" || word == "FALSE") return 0;
    const auto real =
        holds_any(word.substr(0, 1), numerals) && !holds_any(word, "xX") ? parse_real(word) : std::nullopt;
    if (!real || *real != std::trunc(*real) || *real > INT32_MAX) return std::nullopt;
    return static_cast<int>(*real);
}

std::string_view read_numbers(std::string_view words, std::vector<int>& numbers) {
    numbers.clear();
    while (!words.empty() && numbers.size() <= max_size) {
        if (is_separator(words[0])) {
            words.remove_prefix(1);
            continue;
        }
        std::string_view rest = words;
        if (const int plain = take_digits(rest); rest.empty() || is_separator(rest[0])) {
            numbers.push_back(plain);
            words = rest;
            continue;
        }
        const std::string_view word = take_word(words);
        const std::optional<int> number = whole_number_in(word);
        if (!number) return word;
        numbers.push_back(*number);
    }
    return {};
}

std::string_view first_character(std::string_view text) noexcept {
    return text.substr(0, decode(text).length);
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::size_t length = 0;
    while (length < std::min(text.size(), longest)) length += decode(text.substr(length)).length;
    // Escaped here already, since an exception's message would end at a zero byte.
    return '"' + printable(text.substr(0, length)) + (length < text.size() ? "...\"" : "\"");
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string printable(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string shown;
    while (!text.empty()) {
        const auto [code, length] = decode(text);
        for (const unsigned char byte : text.substr(0, length)) {
            shown += is_displayable(code) ? std::string(1, static_cast<char>(byte))
                                          : std::string{'\\', 'x', hex[byte / 16], hex[byte % 16]};
        }
        text.remove_prefix(length);
    }
    return shown;
}

}  // namespace nqueens::cli
