#pragma once

#include "search/lines/listed_squares.hpp"
#include "search/step_meter.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace nqueens::detail {

/// The squares that are free just now, side by side, for the beliefs to sweep over many times.
struct live_squares {
    using id = free_squares::id;

    static constexpr std::size_t directions = 4;  ///< Row, column, and the two diagonals.

    static constexpr bool is_diagonal(std::size_t direction) noexcept {
        return direction > listed_squares::column;
    }

    /// Up to millions of squares take part, so each pass over them is metered. This is what one costs a
    /// square.
    static constexpr std::uint64_t steps_per_pass = 3;

    void gather(listed_squares& from, step_meter& meter) {
        cells.clear();
        cells.reserve(from.cell_count());
        for (const auto [line, size] : from.open_lines()) {
            meter.add(size);
            if (line < from.line_limit() / 2)
                cells.insert(cells.end(), from.on(line).begin(), from.on(line).end());
        }
        for (std::size_t direction = 0; direction < directions; ++direction) {
            pass(meter);
            line_of[direction].resize(size());
            lines[direction].clear();
        }
        for (std::size_t index = 0; const id cell : cells) {
            meter.add(directions * steps_per_pass);  // Each of its lines may miss the cache.
            for (std::size_t direction = 0; direction < directions; ++direction) {
                const id line = line_of[direction][index] = from.lines_through(cell)[direction];
                if (from.on(line).front() == cell) lines[direction].push_back(line);
            }
            ++index;
        }
    }

    [[nodiscard]] std::size_t size() const noexcept { return cells.size(); }

    /// Meters one pass.
    void pass(step_meter& meter) const { meter.add(steps_per_pass * size()); }

    std::vector<id> cells;
    std::array<std::vector<id>, directions> line_of;  ///< For each square.
    std::array<std::vector<id>, directions> lines;    ///< Those with a free square, once each.
};

}  // namespace nqueens::detail
