#pragma once

// The route's tuned constants. Each says what it earns: how much longer some work took with the value
// changed, on one x86-64 core. "The mix" is 1,000 seeded puzzles of up to 330 rows; the other kinds of
// work are those of docs/performance.md. Times swing by a tenth, so "no change" means none beyond that.

#include <cstddef>
#include <cstdint>

namespace nqueens::detail::tuned {

// The row search's head start, in steps. It saves a survey, which takes longer than many a whole search.

/// In any order. At 1, no change in the mix, since the first batch is always taken.
inline constexpr double head_start = 100'000;
/// In dictionary order. At 0, the first boards of n = 4 to 29 take 1.7 times as long.
inline constexpr double sorted_head_start_per_square = 3000;
/// What each board adds to either. At 0, full listings take 1.1 times as long.
inline constexpr double steps_per_cheap_board = 256;

// Short tries, by the line search alone or after a greedy start.

/// One try in five can fail by bad luck, but not this many. At 1, first boards of n = 33 up: 1.4 times.
inline constexpr int short_tries = 8;
/// Also the length of the line search's turn. At 10,000, hard puzzles take 9 times as long.
inline constexpr std::uint64_t dead_ends_per_try = 100;
/// The rows that a greedy start first leaves to the line search. A puzzle with no more is held whole.
inline constexpr std::size_t greedy_window = 128;
/// Each round widens that. Some must, or a proof might never come; with none, large puzzles: 1.3 times.
inline constexpr int greedy_tries_per_round = 4;
/// When tries give way to the race. At 0, large blocked boards: 2.5 times; at 6,400, scattered ones: 20.
inline constexpr double steps_to_hold_a_square = 64;

// The survey.

/// Of the line search. At 1, the mix's counts take 1.4 times as long.
inline constexpr int survey_descents = 16;
/// A tree this small is not worth a look from other sides. With no other look, the mix's counts: 1.9 times.
inline constexpr double steps_to_survey = 150'000;

// The race.

/// No runner gets less than one step for so many of the favourite's. At 1, CSPLib's puzzles: 1.7 times.
inline constexpr double greatest_handicap = 16;
/// The guides have no estimate, and count as a search of a minute or so. At 10^7, CSPLib's puzzles take 3.3
/// times as long; at 10^30, scattered ones take 9.
inline constexpr double guides_estimate = 0x1p36;
/// The line search's delay. At 0, for the beliefs too, a blocked quadrant takes 2.1 times as long.
inline constexpr double steps_to_set_out_per_square = 100;
/// The beliefs' delay, as a multiple of that. At 1, a blocked quadrant takes 1.7 times as long.
inline constexpr double beliefs_delay = 8;
/// Beliefs that have led astray are not mended by more backtracking. Without a limit, scattered puzzles: 3.7.
inline constexpr std::size_t turns_per_belief_try = 150;
/// What a count may spend on a race that could prove it needless. At 0, blocked bands: 2.5 times.
inline constexpr double share_for_a_proof = 1.0 / 8;
/// No change on one thread. But that race uses no other, and every shard repeats it.
inline constexpr double most_steps_for_a_proof = 3e8;

// Dictionary order lists a subtree whole if that is affordable.

/// The least that is, in steps. At 0, no change; but a full board must be affordable, or the descent would
/// have no end.
inline constexpr double least_affordable = 300'000;
/// The most. It bounds the boards held to be sorted, and what a reader who stops has wasted. At a tenth of
/// it, 100,000 boards with one given take 1.6 times as long.
inline constexpr double most_affordable = 4'000'000;
/// A subtree that takes this many times as much was misjudged, and is dropped. At 1, those boards: 1.15
/// times.
inline constexpr double overrun = 3;
/// A board's cost. At 0, 200,000 boards with one given: 1.3 times. Never sorting, the mix's first boards: 10.
inline constexpr double steps_to_sort = 250;

}  // namespace nqueens::detail::tuned
