#pragma once

#include <nqueens/square.hpp>

#include "model/random.hpp"
#include "search/diagonals/logarithm.hpp"
#include "search/remainder.hpp"
#include "search/step_meter.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace nqueens::detail {

/// How many more queens a line takes: none, at most one, or exactly one.
enum class need : std::uint8_t { closed, optional, required };

/// Says of each line of a cover that it is required, or that it is closed.
using diagonal_set = std::vector<need>;

/// A puzzle as a covering problem: choose squares so that each line gets the queens that it needs. At first
/// the rows and columns are required, and the diagonals are optional. A search branches by copying the cover.
///
/// After any change to the needs or the squares, call `propagate` before anything else reads the cover.
struct cover {
    using id = std::uint32_t;  ///< Of a line. The lines of one direction have consecutive ids.

    static constexpr std::size_t row = 0;
    static constexpr std::size_t column = 1;
    static constexpr std::size_t rising = 2;
    static constexpr std::size_t falling = 3;
    static constexpr std::size_t directions = 4;

    /// A square, as the line of each direction that passes through it.
    using four_lines = std::array<id, directions>;

    cover() = default;
    cover(const remainder& start, random_source& random, step_meter& work);

    [[nodiscard]] id line_count() const noexcept { return starts.back(); }
    [[nodiscard]] std::size_t open_rows() const noexcept { return starts[column]; }

    [[nodiscard]] std::vector<id> optional_lines(std::size_t direction) const;

    /// Whether this is a dead end or a solution.
    [[nodiscard]] bool is_decided() const noexcept { return is_dead_end || open_rows() == 0; }

    /// Puts a queen on a square, and closes its lines.
    void place(const four_lines& lines);

    /// Places the forced queens, and drops the closed lines with their squares. This changes the ids.
    void propagate();

    /// Up to millions of squares take part, so each pass over them is metered on its own.
    void meter_pass(std::uint64_t steps_per_square) const { meter->add(steps_per_square * squares.size()); }

    std::vector<four_lines> squares;
    std::array<id, directions + 1> starts{};  ///< The first id of each direction, and the end of the last.

    // By line.
    std::vector<need> needs;
    std::vector<int> coordinates;            ///< The row, the column, their sum or their difference.
    std::vector<logarithm> weights;          ///< See relaxation.hpp.
    std::vector<logarithm> earlier_weights;  ///< As they were one sweep ago.

    std::vector<square> queens;
    bool is_dead_end = false;
    step_meter* meter = nullptr;

private:
    [[nodiscard]] bool is_free(const four_lines& lines) const noexcept;
    bool place_forced();
    void drop_closed_lines();
};

/// Adds up a value for each line over the four lines of a square.
template <class Number>
Number sum_over(const cover::four_lines& lines, const std::vector<Number>& values) noexcept {
    return values[lines[0]] + values[lines[1]] + values[lines[2]] + values[lines[3]];
}

}  // namespace nqueens::detail
