#pragma once

// A size below 0 or above the limit that applies is refused with std::invalid_argument, unless it says
// otherwise.

#include <nqueens/config.hpp>

namespace nqueens {

/// The largest board or puzzle.
inline constexpr int max_size = 10'000'000;

/// The largest board that is drawn as n x n characters.
inline constexpr int max_text_size = 10'000;

/// The largest board that is drawn as a picture.
inline constexpr int max_svg_size = 200;

/// The largest empty board whose count fits in 64 bits.
inline constexpr int max_count_size = 28;

/// The most rows without a given queen that `order::lexicographic` searches.
inline constexpr int max_lexicographic_rows = 64;

/// The most rows without a given queen in a puzzle that is split between shards or threads. If there are
/// more, the first shard or thread does all the work.
inline constexpr int max_shard_rows = 128;

/// The largest board of the textbook generators.
inline constexpr int max_textbook_size = 32;

}  // namespace nqueens
