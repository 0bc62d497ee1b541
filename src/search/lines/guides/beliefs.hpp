#pragma once

// Beliefs find a solution (belief propagation).
//
// Each line tells each of its squares how much it wants a queen there: much, if its other squares are little
// wanted by their own lines. After a few rounds of such messages, the product of a square's four estimates
// the odds that it holds a queen in a random solution. The search places the likeliest, and asks again.

#include "model/random.hpp"
#include "search/lines/guides/live_squares.hpp"
#include "search/lines/listed_squares.hpp"
#include "search/step_meter.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace nqueens::detail {

class belief_guide {
public:
    belief_guide(listed_squares& squares, std::uint64_t seed, step_meter& meter);

    /// Chooses the likeliest squares. False if the rows left are too few to be worth it.
    bool advise();

    /// For a search that is back at its start.
    void restart();

private:
    using messages = std::array<std::vector<float>, live_squares::directions>;

    void sweep();
    void choose_likeliest();

    listed_squares* squares_;
    step_meter* meter_;
    random_source random_;
    live_squares live_;
    messages at_start_;  // By cell.
    messages latest_;    // By cell.
    messages told_;      // By live square.
    std::vector<float> wanted_;
    std::vector<float> totals_;
    std::vector<float> sums_;
    std::vector<std::uint64_t> ranking_;
    std::size_t tries_ = 0;
    bool has_started_ = false;
};

}  // namespace nqueens::detail
