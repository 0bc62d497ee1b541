// Each row is one word, and four rows are one vector. A move is a few vector operations without a branch,
// and taking it back is a copy of the old words.

#include "search/lines/bitboard_squares.hpp"

#include "search/lines/bitboard_layout.hpp"
#include "search/vectors/processor.hpp"

#include <array>
#include <bit>
#include <concepts>
#include <cstring>
#include <type_traits>
#include <utility>
#include <vector>

namespace nqueens::detail {
namespace {

using word = bitboard_layout::word;
using four_words [[gnu::vector_size(32)]] = word;
using id = free_squares::id;

constexpr id side = bitboard_layout::side;  // Rows have the ids below this, and columns the next as many.
static_assert(side == max_bitboard_rows);
constexpr std::size_t lanes = bitboard_layout::words_per_vector;

constexpr word bit(id index) noexcept { return word{1} << index; }
constexpr id lowest(word bits) noexcept { return static_cast<id>(std::countr_zero(bits)); }

word any_lane(const four_words& values) noexcept { return values[0] | values[1] | values[2] | values[3]; }

// The same code, compiled once more for wider vectors. Both give the same results in the same steps.
#if defined(__x86_64__)
template <std::invocable Work>
[[gnu::target("avx2,popcnt"), gnu::flatten]] auto run_with_avx2(Work work) {
    return work();
}
#endif

class bitboard_squares final : public free_squares {
public:
    bitboard_squares(const remainder& start, step_meter& meter) : layout_(start), meter_(&meter) {
        meter.add(2 * start.squares.size() + steps_per_choice);
        meter.add(layout_.mask_words());
        for (const int row : start.rows) start_.open_rows |= bit(layout_.word_of(row));
        for (const int column : start.columns) start_.open_columns |= bit(layout_.bit_of(column));
        for (const square at : start.squares)
            start_.rows[layout_.word_of(at.row)] |= bit(layout_.bit_of(at.column));
        now_ = start_;
    }

    [[nodiscard]] std::size_t line_limit() const noexcept override { return open_lines_.size(); }

    [[nodiscard]] std::span<const square> queens() const noexcept override {
        return {queens_.data(), now_.queen_count};
    }

    [[nodiscard]] square square_of(id cell) const noexcept override {
        return layout_.square_at(cell / side, cell % side);
    }

    [[nodiscard]] std::optional<id> cell_at(square wanted) const override {
        const id row = layout_.word_of(wanted.row);
        const id column = layout_.bit_of(wanted.column);
        if ((now_.rows[row] & bit(column)) == 0) return std::nullopt;
        return row * side + column;
    }

    std::span<const open_line> open_lines() override {
        const std::size_t count = run_fastest([this] { return count_squares(); });
        meter_->add(steps_per_open_line * count);
        return {open_lines_.data(), count};
    }

    std::span<const crossing> squares_on(id line) override {
        std::size_t count = 0;
        for (word others = line < side ? now_.rows[line] : now_.open_rows; others != 0;
             others &= others - 1) {
            const id other = lowest(others);
            const id row = line < side ? line : other;
            const id column = line < side ? other : line - side;
            crossings_[count] = {row * side + column, line < side ? side + other : other};
            count += now_.rows[row] >> column & 1U;
        }
        return {crossings_.data(), count};
    }

    std::optional<id> place_forced() override {
        const std::optional<id> emptied = run_fastest([this] { return sweep_until_settled(); });
        meter_->add(std::exchange(passes_, 0) * (layout_.height() / lanes + steps_per_pass));
        return emptied;
    }

    void choose(id cell) override {
        meter_->add(steps_per_choice);
        choices_.push_back({now_, cell});
        now_.rows[cell / side] = bit(cell % side);  // Now it is forced.
    }

    bool reject_last_choice() override {
        if (choices_.empty()) return false;
        const id cell = choices_.back().cell;
        now_ = choices_.back().before;
        choices_.pop_back();
        now_.rows[cell / side] ^= bit(cell % side);
        return true;
    }

    void keep_choices() noexcept override { choices_.clear(); }

    void restart() override {
        choices_.clear();
        now_ = start_;
    }

private:
    template <std::invocable Work>
    [[nodiscard]] std::invoke_result_t<Work> run_fastest(Work work) const {
#if defined(__x86_64__)
        if (uses_avx2_) return run_with_avx2(work);
#endif
        return work();
    }

    static constexpr std::uint64_t steps_per_pass = 7;
    static constexpr std::uint64_t steps_per_open_line = 3;
    static constexpr std::uint64_t steps_per_choice = 60;

    struct state {
        std::array<word, side> rows{};  // Exact after a sweep; until then a row may hold closed columns.
        word open_rows = 0;
        word open_columns = 0;
        std::size_t queen_count = 0;
    };

    struct choice {
        state before;
        id cell;
    };

    /// One pass over the rows. `change` gets four of them, and the bits that stand for those four.
    template <std::invocable<four_words&, const four_words&> Change>
    void for_all_rows(Change change) noexcept {
        ++passes_;
        const std::size_t height = layout_.height();
        four_words row_bits{1, 2, 4, 8};
        for (std::size_t row = 0; row < height; row += lanes, row_bits <<= lanes) {
            four_words rows;
            std::memcpy(&rows, &now_.rows[row], sizeof rows);
            change(rows, row_bits);
            std::memcpy(&now_.rows[row], &rows, sizeof rows);
        }
    }

    std::optional<id> sweep_until_settled() noexcept {
        while (true) {
            // 1. Find the rows with at most one square, and the columns that occur once or more often.
            four_words forced{};
            four_words once{};
            four_words twice{};
            for_all_rows([&, open = now_.open_columns](four_words& rows, const four_words& row_bits) {
                rows &= open;
                forced |= (rows & (rows - 1)) == 0 ? row_bits : four_words{};
                twice |= once & rows;
                once |= rows;
            });
            if (const word empty = now_.open_columns & ~any_lane(once); empty != 0)
                return side + lowest(empty);
            const word in_two_lanes =
                ((once[0] | once[1]) & (once[2] | once[3])) | (once[0] & once[1]) | (once[2] & once[3]);

            // 2. A row with the only square of a column has no other choice.
            if (const word lone = now_.open_columns & ~(any_lane(twice) | in_two_lanes); lone != 0) {
                for_all_rows([&](four_words& rows, const four_words& row_bits) {
                    const four_words needed = rows & lone;
                    forced |= needed == 0 ? four_words{} : row_bits;
                    rows = needed == 0 ? rows : needed;
                });
            }

            // 3. Place them all.
            word rows = any_lane(forced) & now_.open_rows;
            if (rows == 0) return std::nullopt;
            for (; rows != 0; rows &= rows - 1) {
                const word left = now_.rows[lowest(rows)] & now_.open_columns;
                if (left == 0) return lowest(rows);
                place(lowest(rows), lowest(left));
            }
        }
    }

    void place(id row, id column) noexcept {
        queens_[now_.queen_count++] = layout_.square_at(row, column);
        now_.open_rows ^= bit(row);
        now_.open_columns ^= bit(column);
        const std::array off_diagonals = layout_.off_diagonals(row, column);
        const word* falling = off_diagonals[0];
        const word* rising = off_diagonals[1];
        for_all_rows([&, own = bit(row)](four_words& rows, const four_words& row_bits) {
            four_words off_falling;
            four_words off_rising;
            std::memcpy(&off_falling, std::exchange(falling, falling + lanes), sizeof rows);
            std::memcpy(&off_rising, std::exchange(rising, rising + lanes), sizeof rows);
            rows = row_bits == own ? four_words{} : rows & off_falling & off_rising;
        });
    }

    /// Fills `open_lines_`. Byte j of tally k counts the squares of column 8j + k.
    std::size_t count_squares() noexcept {
        constexpr word each_byte = 0x0101'0101'0101'0101;
        four_words low{};
        four_words high{};
        std::size_t count = 0;
        for (word rows = now_.open_rows; rows != 0; rows &= rows - 1) {
            const word squares = now_.rows[lowest(rows)];
            open_lines_[count++] = {lowest(rows), static_cast<std::uint32_t>(std::popcount(squares))};
            low += ((four_words{} + squares) >> four_words{0, 1, 2, 3}) & each_byte;
            high += ((four_words{} + squares) >> four_words{4, 5, 6, 7}) & each_byte;
        }
        const std::array tallies{low[0], low[1], low[2], low[3], high[0], high[1], high[2], high[3]};
        for (word columns = now_.open_columns; columns != 0; columns &= columns - 1) {
            const id column = lowest(columns);
            open_lines_[count++] = {side + column,
                                    static_cast<std::uint8_t>(tallies[column % 8] >> (column & ~7U))};
        }
        return count;
    }

    bitboard_layout layout_;
    step_meter* meter_;
#if defined(__x86_64__)
    bool uses_avx2_ = usable_vectors() >= x86_vectors::avx2;
#endif
    std::uint64_t passes_ = 0;
    state start_;
    state now_;
    std::vector<choice> choices_;
    std::array<square, side> queens_{};
    std::array<open_line, std::size_t{2} * side> open_lines_{};
    std::array<crossing, side> crossings_{};
};

}  // namespace

std::unique_ptr<free_squares> make_bitboard_squares(const remainder& start, step_meter& meter) {
    return std::make_unique<bitboard_squares>(start, meter);
}

}  // namespace nqueens::detail
