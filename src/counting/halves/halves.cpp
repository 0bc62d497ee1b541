#include "counting/halves/halves.hpp"

#include "counting/halves/estimate.hpp"
#include "search/vectors/processor.hpp"

#include <bit>
#include <cstddef>
#include <vector>

namespace nqueens::detail {
namespace {

struct list_limits {
    std::size_t bytes;      ///< For each thread. docs/shards.md states these.
    double longest_wanted;  ///< If the mean list is expected to be longer, a queen is placed first.
};

/// Longer lists are cheaper per solution: at 40,000, n = 28 takes 1.4 times as long. But the stack of lists
/// for some dealings is 40 times as long as the mean list, and it must nearly always fit.
list_limits limits_for(int n) {
    return n <= 22 ? list_limits{15'000'000, 40'000} : list_limits{120'000'000, 140'000};
}

/// With no more open rows than this, the lists are too short to be worth an estimate.
constexpr int rows_of_short_lists = 17;

// The random placements that an estimate takes of each half.
constexpr int samples_of_a_puzzle = 128;
constexpr int samples_of_a_job = 32;

/// What setting out on a board costs on the step meter.
constexpr std::uint64_t steps_per_split_board = 3000;

bool expects_long_lists(const split_board& board, step_meter& meter) {
    return std::popcount(board.open_rows) > rows_of_short_lists &&
           halves_estimate(board, samples_of_a_job, meter).longer_list >
               limits_for(board.size).longest_wanted;
}

/// The free squares of the taller half's row at the boundary. A queen there settles the most contested
/// diagonals.
std::vector<square> boundary_squares(const split_board& board) {
    const int row = board.height_of(upper_half) > board.height_of(lower_half)
                        ? board.last_row_of(upper_half)
                        : board.first_row_of(lower_half);
    std::vector<square> squares;
    for (int column = 0; column < board.size; ++column) {
        if ((board.free[column] & column_bit(row)) != 0) squares.push_back({row, column});
    }
    return squares;
}

}  // namespace

std::vector<halves_kernel> usable_halves_kernels() {
    std::vector<halves_kernel> kernels;
#if defined(__x86_64__)
    if (usable_vectors() >= x86_vectors::avx512) kernels.push_back(avx512_halves_kernel);
    if (usable_vectors() >= x86_vectors::avx2) kernels.push_back(avx2_halves_kernel);
#elif defined(__AARCH64EL__)
    kernels.push_back(neon_halves_kernel);
#endif
    kernels.push_back(portable_halves_kernel);
    return kernels;
}

halves_task::halves_task(const remainder& start, orientation seen_in)
    : orientation_(seen_in), board_{.size = start.size} {
    for (std::size_t index = 0; index < start.rows.size(); ++index) {
        const square at = seen_in.apply({start.rows[index], start.columns[index]}, start.size);
        board_.open_rows |= column_bit(at.row);
        board_.open_columns |= column_bit(at.column);
    }
    for (const square free : start.squares) {
        const square at = seen_in.apply(free, start.size);
        board_.free[at.column] |= column_bit(at.row);
    }
    while (board_.height_of(upper_half) < std::ssize(start.rows) / 2) ++board_.boundary;
}

split_board halves_task::board_for(const restriction& wanted) const {
    split_board board = board_;
    for (const square queen : wanted.queens) board.place(orientation_.apply(queen, board.size));
    for (const square at : wanted.blocked_squares()) board.block(orientation_.apply(at, board.size));
    return board;
}

std::size_t halves_task::bytes_for_lists() const noexcept { return limits_for(board_.size).bytes; }

double halves_task::estimate(step_meter& meter) const {
    return halves_estimate(board_, samples_of_a_puzzle, meter).steps;
}

halves_outlook halves_task::look_at(const restriction& wanted, step_meter& meter) const {
    const split_board board = board_for(wanted);
    const halves_estimate expected(board, samples_of_a_job, meter);
    halves_outlook seen{.steps = expected.steps,
                        .columns = static_cast<std::size_t>(std::popcount(board.undecided_columns()))};
    if (expected.longer_list > limits_for(board.size).longest_wanted) {
        for (const square at : boundary_squares(board))
            seen.first_queens.push_back(orientation_.inverse().apply(at, board.size));
    }
    return seen;
}

void halves_task::deal(restriction& wanted, std::size_t columns, std::uint64_t halves) const {
    const split_board board = board_for(wanted);
    const row_mask undecided = board.undecided_columns();
    for (const int column : board.dealing_order()) {
        if (columns == 0 || (undecided & column_bit(column)) == 0) continue;
        for (column_mask rows = board.rows_of(halves >> --columns & 1U); rows != 0;)
            wanted.block(orientation_.inverse().apply({column_of(pop_lowest(rows)), column}, board.size));
    }
}

std::uint64_t halves_counter::count_on(const split_board& board) {
    meter_->add(steps_per_split_board);
    if (board.open_rows == 0) return 1;
    if (board.dealings() == 0) return 0;
    if (board.height_of(upper_half) == 0 || board.height_of(lower_half) == 0 ||
        expects_long_lists(board, *meter_))
        return count_by_placing_a_queen(board);
    try {
        return kernel_.count(deal_plan(board), memory_, *meter_);
    } catch (const lists_too_long&) {
        return count_by_placing_a_queen(board);  // The estimate was far too low, which is rare.
    }
}

std::uint64_t halves_counter::count_by_placing_a_queen(const split_board& board) {
    std::uint64_t total = 0;
    for (const square queen : boundary_squares(board)) {
        split_board with_queen = board;
        with_queen.place(queen);
        total += count_on(with_queen);
    }
    return total;
}

}  // namespace nqueens::detail
