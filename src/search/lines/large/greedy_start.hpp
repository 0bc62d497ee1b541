#pragma once

#include <nqueens/square.hpp>

#include "search/lines/patience.hpp"
#include "search/position.hpp"
#include "search/step_meter.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace nqueens::detail {

/// Fills all but a few rows of a large board, each queen on the first free square from a random
/// start. It looks no further ahead, so a queen costs a few probes and a few bytes at any size.
/// Lines that are more than half blocked go first, the most blocked first; then the rows.
///
/// It also backtracks, so in time it reaches every such partial placement.
class greedy_start {
public:
    /// The position must hold only its givens, and outlive this.
    greedy_start(position& filled, step_meter& meter);

    void take_back_all();

    /// Takes back every queen, to start again with other random choices.
    void restart(std::size_t rows_to_leave, std::uint64_t seed);

    /// Moves the position on to the next placement that leaves that many rows.
    outcome next(patience& left);

private:
    struct line {
        bool is_column;
        int index;
    };

    void find_tight_lines();
    [[nodiscard]] line next_line() const;
    [[nodiscard]] std::size_t first_probe(std::size_t open_count) const noexcept;
    bool place_on(line filled, std::uint32_t& tried);

    position* position_;
    step_meter* meter_;
    std::vector<line> tight_lines_;
    std::vector<std::uint32_t> tried_;  // For each queen, and the next, the squares tried on its line.
    std::size_t rows_to_leave_ = 0;
    std::uint64_t seed_ = 0;
    bool must_backtrack_ = false;
};

}  // namespace nqueens::detail
