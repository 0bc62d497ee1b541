#pragma once

// The constants by which the route shares out steps between searches. An engine keeps its own constants, such
// as the size of a batch, beside the code that uses them.
//
// Each comment says what the constant is, and then how much slower some work became with another value, on
// one x86-64 core. Names like `mixed_counts` are benchmarks of `./dev bench`, and the other kinds of work are
// those of docs/performance.md. Times vary by a tenth, so "no change" means none beyond that.

#include <cstddef>
#include <cstdint>

namespace nqueens::detail::tuned {

// The head start. The row search runs before any survey, because a survey takes longer than many whole
// searches.

/// The steps of the head start in any order. At 1, `mixed_first_10` shows no change, because the first batch
/// always runs.
inline constexpr double head_start = 100'000;

/// The steps of the head start in dictionary order, for each free square. At 0, the first boards of n = 4 to
/// 29 take 1.7 times as long.
inline constexpr double sorted_head_start_per_square = 3000;

/// The steps that each board adds to a head start. At 0, full listings take 1.1 times as long.
inline constexpr double steps_per_cheap_board = 256;

/// The same two for dictionary order on a board that is too wide for the row search, where `top_down` takes
/// its place. Without that head start, a page of an empty board takes about 3 times as long.
inline constexpr double wide_head_start = 200'000;
inline constexpr double steps_per_cheap_wide_board = 5000;

// Short tries. The line search restarts after a few dead ends, alone or after a greedy start.

/// The number of tries before the race. One try in five can fail by bad luck, but not this many in a row. At
/// 1, the first boards of n = 33 and above take 1.4 times as long.
inline constexpr int short_tries = 8;

/// The dead ends in one try, and in one turn of the line search. At 10,000, hard puzzles take 9 times as
/// long.
inline constexpr std::uint64_t dead_ends_per_try = 100;

/// The rows that a greedy start first leaves to the line search. A puzzle with no more open rows than this
/// needs no greedy start.
inline constexpr std::size_t greedy_window = 128;

/// The same when only one board is wanted, and no window for the boards after it. At 128, n = 1,000 takes
/// twice as long. At 32, n = 100,000 does, because most of its greedy starts run into a dead end.
constexpr std::size_t window_for_one_board(std::size_t open_rows) noexcept {
    return open_rows <= 4000 ? 40 : greedy_window;
}

/// The failed tries after which that window grows. It must grow, or a proof of no solution might never come.
/// If it never does, large puzzles take 1.3 times as long.
inline constexpr int greedy_tries_per_round = 4;

/// The steps of failed greedy tries, for each square of the open rows and columns, after which a large puzzle
/// goes to the race. At 0, large blocked boards take 2.5 times as long. At 6,400, randomly blocked ones take
/// 20 times as long.
inline constexpr double steps_to_hold_a_square = 64;

// The survey, which estimates the size of each engine's tree. With the line search alone, `mixed_counts`
// takes nearly 5 times as long.

/// The random descents for the line search's estimate. At 1, `mixed_counts` takes 1.7 times as long.
inline constexpr int survey_descents = 16;

/// The survey ends as soon as the row search's estimate for one side is below this. If it always ends after
/// the first side, `mixed_counts` takes about 9 times as long.
inline constexpr double steps_to_survey = 150'000;

// The race.

/// The most steps that the favourite gets for each step of another runner. At 1, CSPLib's puzzles take 1.7
/// times as long.
inline constexpr double greatest_handicap = 16;

/// The estimate that stands in for the beliefs, which have none: a search of about a minute. At 10^7,
/// CSPLib's puzzles take 3.3 times as long. At 10^30, randomly blocked ones take 9 times as long.
inline constexpr double guides_estimate = 0x1p36;

/// The estimate that stands in for the diagonal search until it has solved the relaxation. At 10^30, a
/// blocked quadrant of n = 1,000 takes 2.5 times as long.
inline constexpr double first_diagonals_estimate = 0x1p38;

/// The delay of the diagonal search for each square of the board, if the row search is in the race. At 0, the
/// first board of n = 32 takes 1.2 times as long, but a blocked corner of n = 20 a third as long.
inline constexpr double diagonals_delay_per_square = 500;

/// The line search's delay in the race, in steps for each free square. Without this delay and the next, a
/// blocked quadrant takes 2.1 times as long.
inline constexpr double steps_to_set_out_per_square = 100;

/// The delay of the beliefs, as a multiple of the line search's. At 1, a blocked quadrant takes 1.7 times as
/// long.
inline constexpr double beliefs_delay = 8;

/// The turns of backtracking after which a search by beliefs restarts, since backtracking seldom repairs a
/// wrong early choice. Without restarts, randomly blocked puzzles take 3.7 times as long.
inline constexpr std::size_t turns_per_belief_try = 150;

/// The share of a count's estimate that it spends on a race, which may prove that there is no solution. At 0,
/// blocked bands take 2.5 times as long.
inline constexpr double share_for_a_proof = 1.0 / 8;

/// The most steps for that race. The limit makes no change on one thread. It exists because the race uses
/// only one thread, and every shard repeats it.
inline constexpr double most_steps_for_a_proof = 3e8;

// The neighbour search, which finds more boards when the complete search stalls. Without it,
// `first_1000_of_tight_shapes` takes over twice as long.

/// The complete search runs alone while its boards cost fewer steps than this on average. At 0, the first
/// 200,000 boards of easy puzzles take 1.4 times as long. At 100,000, `first_1000_of_tight_shapes` takes 1.2
/// times as long.
inline constexpr double steps_per_easy_board = 3000;

/// The dead ends without a new board after which the neighbour search restarts. At 20,
/// `first_1000_of_tight_shapes` takes 1.4 times as long, and at 5,000 it takes 1.15 times as long.
inline constexpr std::uint64_t dead_ends_per_neighbour = 200;

/// The share of a full listing's steps that neighbours and beliefs may use. At 1, some full listings of tight
/// shapes of n = 20 take over twice as long.
inline constexpr double share_for_neighbours = 0.01;

/// The most memory for the boards that neighbours and beliefs have found, and for the list that random boards
/// are drawn from. The manual states this limit.
inline constexpr std::size_t known_board_bytes = 4'000'000;

// Random boards are drawn from a list of all the solutions, if that is affordable.

/// The most steps that a puzzle may take to list before its first random board. The random moves do little
/// for a tight puzzle, so only a list takes its bias away.
inline constexpr double steps_to_list_a_puzzle = 20'000'000;

/// The same for an empty board. It covers n = 10 and below, where the moves need longest to remove the bias.
inline constexpr double steps_to_list_a_board = 150'000;

/// The steps that it costs to put one board in the list.
inline constexpr double steps_to_hold_a_board = 50;

// Dictionary order lists a subtree whole if that is affordable: if it costs no more steps than the search has
// taken so far, within these two limits.

/// The lower limit. At 1,000, `mixed_first_10` shows no change. A full board must always be affordable, or
/// the recursion would not end.
inline constexpr double least_affordable = 300'000;

/// The upper limit. It bounds the boards that are held for sorting, and the work that is wasted when the
/// reader stops. At a tenth of this, 100,000 boards with one given queen take 1.6 times as long.
inline constexpr double most_affordable = 4'000'000;

/// A subtree that takes this many times the affordable steps was misjudged, and is split by its top row. At
/// 1, those 100,000 boards take 1.15 times as long.
inline constexpr double overrun = 3;

/// The steps that it costs to hold and sort one board. At 0, 200,000 boards with one given queen take 1.3
/// times as long. Without sorting, `mixed_first_10` takes over 10 times as long in dictionary order.
inline constexpr double steps_to_sort = 250;

/// To continue after a board, the boards that differ from it in only this many last rows are listed again and
/// compared with it.
inline constexpr std::size_t rows_to_list_again = 12;

}  // namespace nqueens::detail::tuned
