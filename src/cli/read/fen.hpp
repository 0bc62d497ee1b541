#pragma once

// A board as a FEN or EPD position: "1Q2/3Q/Q3/2Q1 w - - 0 1".

#include <nqueens/limits.hpp>

#include "read/reader.hpp"
#include "words.hpp"

#include <algorithm>

namespace nqueens::cli {

/// Whether the word is meant as the ranks of a position, even if another piece or a typo is among them.
/// A date or a path is not.
inline bool is_position(std::string_view word) {
    if (!contains(word, "/") || word.starts_with('/')) return false;
    const auto ranks = std::ranges::count(word, '/') + 1;
    if (holds_only(word, "0123456789/")) return ranks > 3 || word == "2/2" || word == "3/3/3";
    if (holds_only(word, "0123456789/KQRBNPkqrbnp")) return holds_any(word, numerals);
    const auto follows_number = [](char before, char c) { return is_digit(before) && to_lower(c) == 'q'; };
    return ranks > 3 && std::ranges::adjacent_find(word, follows_number) != word.end();
}

/// Adds the queens of one rank, and returns its width. A run of empty squares may have several digits.
inline std::int64_t read_rank(const text_input& input, std::string_view rank, int row, layout& found) {
    std::int64_t width = 0;
    while (!rank.empty()) {
        if (is_digit(rank[0])) {
            width += take_digits(rank);
            continue;
        }
        if (to_lower(rank[0]) != 'q')
            input.fail(quote(first_character(rank)) + " is no queen, and only queens may stand on the board");
        if (width < found.size) found.queens.push_back({row, static_cast<int>(width)});
        ++width;
        rank.remove_prefix(1);
    }
    return width;
}

inline layout from_fen(const text_input& input, std::string_view words) {
    std::string_view ranks = take_word(words);
    layout found{notation::fen, input.line(), static_cast<int>(std::ranges::count(ranks, '/') + 1)};
    if (found.size > max_size) input.fail("a board has at most " + counted(max_size, "row"));
    found.queens.reserve(found.size);
    for (int row = 0; row < found.size; ++row) {
        const std::int64_t width = read_rank(input, take_field(ranks, '/'), row, found);
        if (width != found.size) {
            input.fail("rank " + std::to_string(found.size - row) + " is too " +
                       (width < found.size ? "short" : "long") + " for a position of " +
                       counted(found.size, "rank"));
        }
    }
    // The other fields and EPD's operations mean nothing here, but a second position must not pass for them.
    if (const std::string_view side = take_word(words); !side.empty() && side != "w" && side != "b")
        input.fail("expected w, b or the end of the line after the position, but found " + quote(side));
    for (std::string_view word; !(word = take_word(words)).empty();) {
        if (is_position(word)) input.fail("there is a second position on this line");
    }
    return found;
}

}  // namespace nqueens::cli
