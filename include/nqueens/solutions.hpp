#pragma once

// Every function here checks its arguments at the call, and throws std::invalid_argument for a size
// outside 0 to `max_size`. A generator owns its puzzle and options, and starts no thread.

#include <nqueens/board.hpp>
#include <nqueens/config.hpp>
#include <nqueens/generator.hpp>
#include <nqueens/puzzle.hpp>
#include <nqueens/search_stopped.hpp>
#include <nqueens/shard.hpp>

#include <cstdint>
#include <functional>
#include <optional>

namespace nqueens {

enum class order : std::uint8_t {
    /// `lexicographic` for an empty board up to n = 32 and any puzzle up to n = 16, otherwise `any`.
    automatic,
    /// Dictionary order of the columns. Takes exponential time beyond n = 32 or so, and is refused
    /// when more than `max_lexicographic_rows` rows have no given queen.
    lexicographic,
    /// An order chosen to arrive fast. One release gives the same order on every run and machine.
    any,
};

struct search_options {
    nqueens::order order = nqueens::order::automatic;
    /// Asked after every few milliseconds' worth of search steps, and at least every 64 boards. True throws
    /// `search_stopped`.
    std::function<bool()> should_stop = nullptr;
    /// Only the solutions that follow this board in dictionary order. It need not be a solution, and the
    /// boards before it cost nothing. It makes `order::automatic` lexicographic, and is refused with
    /// `order::any` or for another size.
    ///
    /// To list page by page, ask for `order::lexicographic` from the first page. Otherwise the first page of
    /// a large board comes in `order::any`, and the later pages skip some boards and may repeat others.
    std::optional<board> after = std::nullopt;
    /// Only this shard of the solutions, in the order asked for.
    nqueens::shard shard = {};
};

/// Every solution, exactly once. Nothing is searched until a board is read.
NQUEENS_API generator<board> solutions(int n, search_options options = {});
NQUEENS_API generator<board> solutions(puzzle problem, search_options options = {});

/// The first board of `solutions`, or nothing if it is proved that there is none.
NQUEENS_API [[nodiscard]] std::optional<board> first_solution(int n, search_options options = {});
NQUEENS_API [[nodiscard]] std::optional<board> first_solution(puzzle problem, search_options options = {});

/// Endless solutions, drawn independently, so repeats occur; empty if there is none. The draws are uniform as
/// far as that can be measured, except on a tight puzzle that is too hard to list. In one release a seed
/// gives the same boards on every machine.
NQUEENS_API generator<board> random_solutions(int n, std::uint64_t seed,
                                              std::function<bool()> should_stop = {});
NQUEENS_API generator<board> random_solutions(puzzle problem, std::uint64_t seed,
                                              std::function<bool()> should_stop = {});

/// The `canonical` board of each class of solutions under rotation and reflection, exactly once.
NQUEENS_API generator<board> fundamental_solutions(int n, search_options options = {});

}  // namespace nqueens
