#pragma once

// The deal gives each column to one half and then to the other, recursively. Each half has a list of its
// placements on the columns that it has got so far. Giving it a column extends every placement by a queen in
// that column, in every row where one fits. After the last column, vector_join.hpp takes the two lists.
//
// Each halves_*.cpp compiles this for one instruction set, by the rules in vectors/instruction_set.hpp.

#include "counting/halves/halves_kernel.hpp"
#include "counting/halves/vector_join.hpp"
#include "counting/halves/vector_lists.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace nqueens::detail {

/// A placement has three fields: its open rows, its rising diagonals and its falling diagonals, all counted
/// from the first open row of its half. This says where it keeps the diagonals that do not fit in a field's
/// 32 bits. Storing the fields is most of the deal's work: with two more, n = 24 to 28 take 1.1 times as
/// long.
enum class high_diagonals : std::uint8_t {
    none,
    above_the_rows,  ///< In the upper two bytes of the open rows.
    in_two_more_fields,
};

template <instruction_set Isa, high_diagonals High>
class vector_deal {
public:
    vector_deal(const deal_plan& plan, const list_memory& memory, step_meter& meter)
        : plan_(plan), space_(memory.divided_into(field_count)), meter_(meter) {}

    std::uint64_t count() {
        const half_list upper = start(upper_half, 0);
        const half_list lower = start(lower_half, lists::after(upper.list));
        return deal(0, upper, lower, lists::after(lower.list));
    }

private:
    static constexpr std::size_t field_count = High == high_diagonals::in_two_more_fields ? 5 : 3;

    using lists = vector_lists<Isa>;
    using words = typename Isa::words;
    using placements = typename lists::template entries<field_count>;

    // The fields. Add the direction to the last two.
    static constexpr std::size_t open_rows = 0;
    static constexpr std::size_t low_words = 1;
    static constexpr std::size_t high_words = 3;

    // What the work costs on the step meter.
    static constexpr std::uint64_t steps_to_give_a_column = 20;
    static constexpr std::uint64_t tries_per_step = 3;

    struct half_list {
        stacked_list list;
        std::size_t rows_left = 0;
    };

    /// The list that holds only the placement of no queens.
    half_list start(std::size_t half, std::size_t top) {
        lists::require_room(space_, {top, 1});
        for (std::size_t f = 0; f < field_count; ++f) space_.field(f)[top] = 0;
        space_.field(open_rows)[top] = plan_.board.rows_of(half) >> plan_.board.first_row_of(half);
        return {{top, 1}, static_cast<std::size_t>(plan_.board.height_of(half))};
    }

    std::uint64_t deal(std::size_t dealt, half_list upper, half_list lower, std::size_t top) {
        if (dealt == plan_.columns.size()) {
            return vector_join<Isa>(plan_.keys, space_, meter_).count(upper.list, lower.list, top);
        }
        const int column = plan_.columns[dealt];
        std::uint64_t total = 0;
        if (const half_list next = give(upper_half, upper, column, top); next.list.size > 0)
            total += deal(dealt + 1, next, lower, lists::after(next.list));
        if (const half_list next = give(lower_half, lower, column, top); next.list.size > 0)
            total += deal(dealt + 1, upper, next, lists::after(next.list));
        return total;
    }

    half_list give(std::size_t half, half_list from, int column, std::size_t top) {
        if (from.rows_left == 0 || (plan_.board.free[column] & plan_.board.rows_of(half)) == 0) return {};
        const std::size_t tries = from.list.size * from.rows_left;
        lists::require_room(space_, {top, tries});
        meter_.add(steps_to_give_a_column + tries / tries_per_step);
        switch (from.rows_left) {
            case 1: return extend<1>(half, from, column, top);
            case 2: return extend<2>(half, from, column, top);
            case 3: return extend<3>(half, from, column, top);
            default: return extend<0>(half, from, column, top);
        }
    }

    /// `RowsLeft` is 0 for any number. The last few rows are most of the work, and get unrolled loops.
    template <std::size_t RowsLeft>
    half_list extend(std::size_t half, half_list from, int column, std::size_t top) {
        const list_space space = space_;  // The compiler knows that no store changes a copy.
        const split_board& board = plan_.board;
        const int first_row = board.first_row_of(half);
        const words allowed = words{} + ((board.free[column] & board.rows_of(half)) >> first_row);
        const std::array<int, 2> first_diagonal{column, board.size - 1 - column};
        const int first_shared = board.first_row_of(lower_half) - first_row;

        const std::size_t end = from.list.begin + from.list.size;
        lists::store(space.field(open_rows) + end, words{});
        std::size_t kept = top;
        for (std::size_t at = from.list.begin; at < end; at += lists::width) {
            const placements parent = lists::template load<field_count>(space, at);
            const words attacked = diagonals(parent, rising_direction, first_diagonal[rising_direction]) |
                                   diagonals(parent, falling_direction, first_diagonal[falling_direction]);
            words untried = parent[open_rows] & allowed & ~attacked;
            for (std::size_t turn = 1; turn <= (RowsLeft > 0 ? RowsLeft : from.rows_left); ++turn) {
                const words queen = turn == RowsLeft ? untried : untried & -untried;
                untried ^= queen;
                const placements child = place(queen, parent, first_diagonal);
                if constexpr (RowsLeft == 1) {
                    const std::array shared{diagonals(child, rising_direction, first_shared),
                                            diagonals(child, falling_direction, first_shared)};
                    kept += lists::append(space, kept, shared, queen);
                } else {
                    kept += lists::append(space, kept, child, queen);
                }
            }
        }
        return {{top, kept - top}, from.rows_left - 1};
    }

    /// The 32 diagonals of a direction that start with this one.
    static words diagonals(const placements& from, std::size_t direction, int first) {
        return from[low_words + direction] >> Isa::shift_by(first) | high_word(from, direction)
                                                                         << 1U << Isa::shift_by(31 - first);
    }

    static words high_word([[maybe_unused]] const placements& from, [[maybe_unused]] std::size_t direction) {
        if constexpr (High == high_diagonals::above_the_rows)
            return from[open_rows] >> (16 + 8 * direction) & 0xffU;
        if constexpr (High == high_diagonals::in_two_more_fields) return from[high_words + direction];
        return words{};
    }

    /// The top row of the queen's column is on the `first_diagonal` of each direction.
    static placements place(words queen, placements onto, std::array<int, 2> first_diagonal) {
        onto[open_rows] ^= queen;
        for (std::size_t direction = 0; direction < 2; ++direction) {
            const int first = first_diagonal[direction];
            onto[low_words + direction] |= queen << Isa::shift_by(first);
            [[maybe_unused]] const words high = queen >> 1U >> Isa::shift_by(31 - first);
            if constexpr (High == high_diagonals::above_the_rows)
                onto[open_rows] |= high << (16 + 8 * direction);
            if constexpr (High == high_diagonals::in_two_more_fields) onto[high_words + direction] |= high;
        }
        return onto;
    }

    const deal_plan& plan_;
    list_space space_;
    step_meter& meter_;
};

template <instruction_set Isa>
std::uint64_t count_by_dealing(const deal_plan& plan, const list_memory& memory, step_meter& meter) {
    const int rows = plan.board.greatest_span();
    const int high_bits = rows + plan.board.size - 1 - row_mask_width;
    if (high_bits <= 0) return vector_deal<Isa, high_diagonals::none>(plan, memory, meter).count();
    if (high_bits <= 8 && rows <= 16)
        return vector_deal<Isa, high_diagonals::above_the_rows>(plan, memory, meter).count();
    return vector_deal<Isa, high_diagonals::in_two_more_fields>(plan, memory, meter).count();
}

}  // namespace nqueens::detail
