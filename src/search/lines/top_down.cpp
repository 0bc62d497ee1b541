// The textbook search on a bitboard, for the last open rows of a board that is too wide for the row search.
// It fills them from the top, so its boards come in dictionary order and need no sorting. After each queen it
// checks that every open row and column still has a free square.

#include "search/lines/bitboard_layout.hpp"
#include "search/lines/line_search.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace nqueens::detail {
namespace {

/// The free squares of the open rows, for each number of queens placed.
class row_levels {
public:
    explicit row_levels(const remainder& rest)
        : layout_(rest), count_(rest.rows.size()), free_(count_ * count_), unused_(count_ + 1) {
        for (const int column : rest.columns) unused_[0] |= word{1} << layout_.bit_of(column);
        for (const int row : rest.rows) words_.push_back(layout_.word_of(row));
        for (std::size_t index = 0; const square at : rest.squares) {
            while (rest.rows[index] != at.row) ++index;
            free_[index] |= word{1} << layout_.bit_of(at.column);
        }
    }

    [[nodiscard]] bool has_untried(std::size_t level) const noexcept {
        return free_[level * count_ + level] != 0;
    }

    /// Puts a queen on the first untried square of this level's row. Returns false if that is a dead end.
    bool place_next(std::size_t level, board_editor& queens) noexcept {
        const std::span<word> now = std::span(free_).subspan(level * count_);
        const auto bit = static_cast<std::uint32_t>(std::countr_zero(now[level]));
        const word column = word{1} << bit;
        now[level] ^= column;
        queens.place(layout_.square_at(words_[level], bit));

        const auto [falling, rising] = layout_.off_diagonals(words_[level], bit);
        word reached = 0;
        bool has_empty_row = false;
        for (std::size_t below = level + 1; below < count_; ++below) {
            const word left = now[below] & ~column & falling[words_[below]] & rising[words_[below]];
            now[count_ + below] = left;
            reached |= left;
            has_empty_row |= left == 0;
        }
        unused_[level + 1] = unused_[level] ^ column;
        return !has_empty_row && reached == unused_[level + 1];
    }

private:
    using word = bitboard_layout::word;

    bitboard_layout layout_;
    std::size_t count_;
    std::vector<std::uint32_t> words_;  // Of each open row, in the layout.
    std::vector<word> free_;            // A level's own row holds only its untried squares.
    std::vector<word> unused_;          // The open columns of each level.
};

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): a coroutine needs its own.
search top_down(subproblem sub) {
    constexpr std::uint64_t steps_per_square = 20;
    constexpr std::uint64_t steps_per_queen = 25;
    constexpr std::uint64_t queens_per_turn = 1024;

    sub.meter.add(steps_per_square * sub.rest.squares.size());
    row_levels levels(sub.rest);
    std::size_t level = 0;
    for (std::uint64_t tried = 1;; ++tried) {
        for (; !levels.has_untried(level); --level) {
            if (level == 0) co_return;
        }
        sub.meter.add(steps_per_queen);
        if (levels.place_next(level, sub.queens)) {
            if (level + 1 < sub.rest.rows.size()) {
                ++level;
            } else {
                co_yield sub.queens.current();
            }
        }
        if (tried % queens_per_turn == 0) co_yield pause;
    }
}

}  // namespace nqueens::detail
