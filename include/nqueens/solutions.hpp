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
    /// `lexicographic` for small boards and `any` for larger ones. docs/api.md has the sizes.
    automatic,
    /// Dictionary order of the columns. Takes exponential time on a large board, and is refused
    /// when more than `max_lexicographic_rows` rows have no given queen.
    lexicographic,
    /// An order chosen to arrive fast. One release gives the same order on every run and machine.
    any,
    /// The order for listing in pages with `after`, at any size. It is dictionary order that starts at a
    /// board
    /// that is easy to find, runs to the end, and wraps round to the boards before its start. Where
    /// `automatic`
    /// is dictionary order, it starts at the very first board. Another release may start elsewhere.
    resumable,
};

struct search_options {
    nqueens::order order = nqueens::order::automatic;
    /// Asked after every few milliseconds' worth of search steps, and at least every 64 boards. True throws
    /// `search_stopped`.
    std::function<bool()> should_stop = nullptr;
    /// Only the solutions that follow this board, which need not be a solution. The boards before it cost
    /// nothing. It is refused for another size, and where the order is `order::any`, if only by default.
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
