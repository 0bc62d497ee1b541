// One position a line in Forsyth-Edwards notation: "1Q2/3Q/Q3/2Q1 w - - 0 1". A run of empty squares
// may have several digits, so the board can be of any size.

#include "read/formats.hpp"
#include "words.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace nqueens::cli {
namespace {

[[noreturn]] void fail_on_piece(const text_input& input, std::string_view piece) {
    constexpr std::array<std::pair<char, std::string_view>, 5> names{
        {{'k', "king"}, {'r', "rook"}, {'b', "bishop"}, {'n', "knight"}, {'p', "pawn"}}};
    for (const auto& [letter, name] : names) {
        if (to_lower(piece.front()) == letter) {
            input.fail(quote(piece) + " is a " + std::string(name) +
                       ", and only queens may stand on the board");
        }
    }
    input.fail("unknown character " + quote(piece) + " in a FEN position");
}

void read_rank(const text_input& input, std::string_view rank, int row, layout& found) {
    const auto fail_on_width = [&](const std::string& width) {
        input.fail("rank " + std::to_string(found.size - row) + " has " + width + ", but the position has " +
                   counted(found.size, "rank"));
    };
    std::int64_t width = 0;
    while (!rank.empty()) {
        if (is_digit(rank.front())) {
            const std::string_view run = rank.substr(0, rank.find_first_not_of("0123456789"));
            const auto empty_squares = parse_number<int>(run);
            if (!empty_squares) fail_on_width("a run of " + quote(run) + " squares");
            width += empty_squares.value_or(0);
            rank.remove_prefix(run.size());
        } else if (to_lower(rank.front()) == 'q') {
            if (width < found.size) found.queens.push_back({row, static_cast<int>(width)});
            ++width;
            rank.remove_prefix(1);
        } else {
            fail_on_piece(input, first_character(rank));
        }
    }
    if (width != found.size) fail_on_width(counted(width, "square"));
}

}  // namespace

bool looks_like_fen(std::string_view line) {
    const std::string_view placement = take_word(line, cell_separators);
    const std::size_t slash = placement.find('/');
    return slash != std::string_view::npos && slash > 0;
}

void read_fen(text_input& input, const layout_sink& sink) {
    while (auto line = input.read_line()) {
        std::string_view placement = take_word(*line, cell_separators);
        if (placement.empty()) continue;
        layout found{.size = checked_size(input, input.line(), std::ranges::count(placement, '/') + 1),
                     .line = input.line()};
        for (int row = 0; row < found.size; ++row) {
            const std::string_view rank = placement.substr(0, placement.find('/'));
            read_rank(input, rank, row, found);
            placement.remove_prefix(std::min(rank.size() + 1, placement.size()));
        }
        // The other fields mean nothing here, but a second position must not pass for them.
        if (const std::string_view side = take_word(*line, cell_separators);
            !side.empty() && side != "w" && side != "b") {
            input.fail("expected w, b or the end of the line after the position, but found " + quote(side));
        }
        if (line->find('/') != std::string_view::npos)
            input.fail("there is more than one position on this line");
        sink(found);
    }
}

}  // namespace nqueens::cli
