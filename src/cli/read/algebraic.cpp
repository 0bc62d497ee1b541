// One board a line, as chess squares: "b1,d2,a3,c4". The highest rank or file gives the size.

#include "chess_square.hpp"
#include "read/formats.hpp"
#include "words.hpp"

#include <algorithm>
#include <vector>

namespace nqueens::cli {
namespace {}  // namespace

bool looks_like_algebraic(std::string_view line) {
    return chess_square::parse(take_word(line, cell_separators)).has_value();
}

void read_algebraic(text_input& input, const layout_sink& sink) {
    while (auto line = input.read_line()) {
        layout found{.line = input.line()};
        std::vector<chess_square> queens;
        for (std::string_view word; !(word = take_word(*line, cell_separators)).empty();) {
            const auto queen = chess_square::parse(word);
            if (!queen) input.fail(quote(word) + " is not a chess square, such as b4");
            if (queen->rank < 1 || queen->rank > max_chess_size) {
                input.fail(quote(word) + " is off the board: ranks go from 1 to " +
                           std::to_string(max_chess_size));
            }
            found.size = std::max({found.size, queen->rank, queen->column + 1});
            queens.push_back(*queen);
        }
        for (const chess_square queen : queens) found.queens.push_back(queen.on_board(found.size));
        if (!queens.empty()) sink(found);
    }
}

}  // namespace nqueens::cli
