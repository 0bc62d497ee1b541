#include "words.hpp"

#include <algorithm>

namespace nqueens::cli {
namespace {

unsigned byte_at(std::string_view text, std::size_t index) noexcept {
    return static_cast<unsigned char>(text[index]);
}

bool is_displayable(std::string_view character) noexcept {
    const unsigned first = byte_at(character, 0);
    if (character.size() == 1) return first >= 0x20 && first < 0x7F;
    return first != 0xC2 || byte_at(character, 1) >= 0xA0;  // U+0080 to U+009F are controls too.
}

}  // namespace

bool looks_like_number(std::string_view text) noexcept {
    if (text.starts_with('-')) text.remove_prefix(1);
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

std::string_view trim(std::string_view text, std::string_view ignored) noexcept {
    const std::size_t first = text.find_first_not_of(ignored);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(ignored) + 1 - first);
}

std::string_view take_word(std::string_view& text, std::string_view separators) noexcept {
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(word.size());
    return word;
}

std::string_view first_character(std::string_view text) noexcept {
    if (text.empty() || byte_at(text, 0) < 0xC2 || byte_at(text, 0) > 0xF4) return text.substr(0, 1);
    const std::size_t length = 2 + (byte_at(text, 0) >= 0xE0 ? 1 : 0) + (byte_at(text, 0) >= 0xF0 ? 1 : 0);
    for (std::size_t index = 1; index < length; ++index) {
        if (index == text.size() || (byte_at(text, index) & 0xC0U) != 0x80) return text.substr(0, 1);
    }
    return text.substr(0, length);
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::size_t length = 0;
    while (length < std::min(text.size(), longest)) length += first_character(text.substr(length)).size();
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
        const std::string_view character = first_character(text);
        text.remove_prefix(character.size());
        if (is_displayable(character)) {
            shown += character;
            continue;
        }
        for (const unsigned char byte : character) shown += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
    }
    return shown;
}

}  // namespace nqueens::cli
