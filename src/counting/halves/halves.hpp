#pragma once

// Counting by halves. A solution is a placement of the upper rows and a placement of the lower rows that use
// different columns and share no diagonal. So deal each column to one half, list the placements of each half
// on its own columns, and count the pairs that fit:
//
//      L U L U L U L U        the columns, dealt to the upper (U) or the lower (L) half
//
//      . . . Q . . . .
//      . Q . . . . . .        one of the upper half's placements
//      . . . . . . . Q
//      . . . . . Q . .
//      ---------------        only the diagonals that cross this boundary can be shared
//      Q . . . . . . .
//      . . Q . . . . .        one of the lower half's placements
//      . . . . Q . . .
//      . . . . . . Q .
//
// A placement is made once and then meets thousands of others, hundreds in one instruction. The longer the
// lists are, the less a solution costs, so this engine wins on large and loose boards. It only counts. The
// idea of joining parts of the board comes from the solvers of deepgreen and Evgeny Kluev, which join
// quarters.
//
// Read vector_deal.hpp, vector_join.hpp and vector_tables.hpp next.

#include "counting/halves/halves_kernel.hpp"
#include "counting/halves/split_board.hpp"
#include "model/bits.hpp"
#include "model/orientation.hpp"
#include "search/remainder.hpp"
#include "search/restriction.hpp"
#include "search/step_meter.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace nqueens::detail {

inline constexpr int max_halves_size = row_mask_width;

/// What the engine would do with some of the solutions.
struct halves_outlook {
    double steps = 0;  ///< A rough estimate.
    /// If it would place a queen before it deals: each solution has exactly one of these squares.
    std::vector<square> first_queens = {};
    std::size_t columns = 0;  ///< How many columns can go to either half.
};

/// How the engine is to take a remainder: in which orientation, with half of the open rows on each side of
/// the boundary. Squares go in and come out upright. Further queens must stand on free squares.
class halves_task {
public:
    halves_task(const remainder& start, orientation seen_in);

    [[nodiscard]] split_board board_for(const restriction& wanted) const;

    /// What each thread may take.
    [[nodiscard]] std::size_t bytes_for_lists() const noexcept;

    /// The steps of the whole count.
    [[nodiscard]] double estimate(step_meter& meter) const;

    [[nodiscard]] halves_outlook look_at(const restriction& wanted, step_meter& meter) const;

    /// Deals the first few undecided columns, by blocking one half of each. A bit of `halves` says which.
    void deal(restriction& wanted, std::size_t columns, std::uint64_t halves) const;

private:
    orientation orientation_;
    split_board board_;
};

/// It belongs to one thread. The constructor takes all the memory that the lists will ever have.
class halves_counter {
public:
    halves_counter(const halves_task& task, step_meter& meter)
        : halves_counter(task, meter, usable_halves_kernels().front(), task.bytes_for_lists()) {}
    halves_counter(const halves_task& task, step_meter& meter, const halves_kernel& chosen,
                   std::size_t bytes_for_lists)
        : task_(task), kernel_(chosen), meter_(&meter), memory_(bytes_for_lists) {}

    std::uint64_t count(const restriction& wanted) { return count_on(task_.board_for(wanted)); }

private:
    std::uint64_t count_on(const split_board& board);
    std::uint64_t count_by_placing_a_queen(const split_board& board);

    halves_task task_;
    halves_kernel kernel_;
    step_meter* meter_;
    list_memory memory_;
};

}  // namespace nqueens::detail
