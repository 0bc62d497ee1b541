#include "read/heading.hpp"

#include "chess_square.hpp"
#include "read/grid_row.hpp"
#include "words.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace nqueens::cli {
namespace {

/// In lower case. No heading needs more than the first few to be judged.
std::vector<std::string> words_of(std::string_view line, std::string_view separators) {
    constexpr std::size_t most_words = 64;
    std::vector<std::string> words;
    for (std::string_view word; words.size() < most_words && !(word = take_word(line, separators)).empty();) {
        std::string& lowered = words.emplace_back(word.substr(0, 1024));
        std::ranges::transform(lowered, lowered.begin(), to_lower);
    }
    return words;
}

/// "A,B,C,D", "0 1 2 3" or "1 2 3 4".
bool are_column_labels(const std::vector<std::string>& words) {
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string letter(1, static_cast<char>('a' + index % 26));
        if (words[index] != letter && words[index] != std::to_string(index + (words[0] == "0" ? 0 : 1)))
            return false;
    }
    return true;
}

}  // namespace

std::optional<stated_size> size_in(std::string_view line) {
    std::vector<std::string> words = words_of(line, " \t,;:=\"xX×");
    const bool is_named = std::erase(words, "n") + std::erase(words, "size") > 0;
    if (is_named || words.size() > 2) std::erase(words, "board");  // "Board 2" is a title.
    if (words.empty() || words.size() > 2) return std::nullopt;
    const auto rows = parse_number<std::int64_t>(words.front());
    const auto columns = parse_number<std::int64_t>(words.back());
    return rows && columns ? std::optional(stated_size{*rows, *columns}) : std::nullopt;
}

bool resembles_row(std::string_view line) {
    const std::vector<std::string> words = words_of(line, cell_separators);
    if (size_in(line) || are_column_labels(words)) return false;
    std::size_t characters = 0;
    std::size_t marks = 0;
    std::size_t other_letters = 0;
    for (std::string_view rest : words) {
        for (std::string_view character; !(character = first_character(rest)).empty(); ++characters) {
            rest.remove_prefix(character.size());
            const grid_row alone = grid_row::parse(character);
            marks += alone.fault.empty() ? 1 : 0;
            other_letters += !alone.fault.empty() && is_letter(character.front()) ? 1 : 0;
        }
    }
    const bool one_to_a_cell = characters == words.size() && trim(line, " ").size() > 2;
    return one_to_a_cell || (characters > 2 && 2 * marks >= characters && other_letters < 3);
}

bool resembles_other_format(std::string_view line) {
    const std::vector<std::string> words = words_of(line, " \t,;\"[](){}");
    if (words.empty() || size_in(line) || are_column_labels(words)) return false;
    const auto is_chess_square = [](std::string_view word) { return chess_square::parse(word).has_value(); };
    const auto holds = [](std::string_view text, char c) { return text.find(c) != std::string_view::npos; };
    const bool is_fen =
        holds(words[0], '/') && holds(words[0], 'q') && trim(words[0], "0123456789/q").empty();
    const bool is_list =
        std::ranges::all_of(words, looks_like_number) || std::ranges::all_of(words, is_chess_square);
    return is_fen || (is_list && words.size() > 2) || (holds(line, '=') && holds(line, '['));
}

}  // namespace nqueens::cli
