#include "counting/halves/key_layout.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace nqueens::detail {
namespace {

struct contested_diagonal {
    int contest = 0;  ///< Grows with the odds that both halves use it.
    std::uint32_t direction = 0;
    std::uint32_t number = 0;
    std::size_t rank = 0;
};

/// By rank.
std::vector<contested_diagonal> contested_diagonals(const split_board& board) {
    // A square is twice as likely to hold a queen if its column can go to one half only.
    using by_diagonal = std::array<int, std::size_t{2} * row_mask_width>;
    std::array<std::array<by_diagonal, 2>, 2> odds{};  // By half and direction.
    for (int column = 0; column < board.size; ++column) {
        for (const std::size_t half : {upper_half, lower_half}) {
            column_mask rows = board.free[column] & board.rows_of(half);
            const int weight = rows == board.free[column] ? 2 : 1;
            while (rows != 0) {
                const int row = column_of(pop_lowest(rows));
                odds[half][rising_direction][row + column] += weight;
                odds[half][falling_direction][row + board.size - 1 - column] += weight;
            }
        }
    }

    const int first = board.first_row_of(lower_half);
    std::vector<contested_diagonal> diagonals;
    for (const std::uint32_t direction : {rising_direction, falling_direction}) {
        for (int number = 0; number < board.size - 1; ++number) {
            const int contest =
                odds[upper_half][direction][first + number] * odds[lower_half][direction][first + number];
            if (contest > 0) diagonals.push_back({contest, direction, static_cast<std::uint32_t>(number)});
        }
    }
    std::ranges::sort(diagonals, {}, [](const contested_diagonal& each) {
        return std::tuple(each.contest, each.direction, each.number);
    });
    for (std::size_t rank = 0; rank < diagonals.size(); ++rank) diagonals[rank].rank = rank;
    return diagonals;
}

}  // namespace

key_layout::key_layout(const split_board& board) {
    std::vector<contested_diagonal> diagonals = contested_diagonals(board);
    bit_of_rank.resize(diagonals.size());

    // Within a word, the order of the board makes the fewest runs.
    std::ranges::sort(diagonals, {}, [](const contested_diagonal& each) {
        return std::tuple(each.rank / word_bits, each.direction, each.number);
    });
    for (std::size_t place = 0; const auto& [contest, direction, number, rank] : diagonals) {
        std::vector<run>& word = runs[place / word_bits];
        const auto bit = static_cast<std::uint32_t>(place++ % word_bits);
        bit_of_rank[rank] = 1U << bit;
        const bool continues = !word.empty() && word.back().direction == direction &&
                               word.back().first_diagonal + (bit - word.back().first_bit) == number;
        if (!continues) word.push_back({direction, number, 0, bit});
        word.back().mask = word.back().mask << 1U | 1U;
    }
}

}  // namespace nqueens::detail
