#pragma once

#include "search/rows/kernel.hpp"
#include "search/step_meter.hpp"

#include <algorithm>
#include <cassert>
#include <concepts>
#include <cstddef>
#include <memory>
#include <span>

namespace nqueens::detail {

/// A pool for each of several consecutive open rows, and the rule for which to expand next. This is
/// depth-first search with a pool where the plain search has one placement.
class pool_stack {
public:
    explicit pool_stack(std::size_t max_levels) : pools_(std::make_unique_for_overwrite<pools>(max_levels)) {}

    void add(std::size_t level, const placement& added) noexcept {
        pool& to = pools_[level];
        assert(to.size < pass_size && added[field::untried] != 0);
        for (std::size_t f = 0; f < field::count; ++f) to.fields[f][to.size] = added[f];
        ++to.size;
    }

    /// Searches until every pool is empty. There is a plan for each level but the last. A placement
    /// that reaches the last has one row left and a free square in it, so it is a solution.
    template <std::invocable<const pool&> Collect>
    void drain(std::span<const row_plan> plans, pass_function pass, step_meter& meter, Collect collect) {
        const std::size_t last = plans.size();
        std::size_t top = 0;  // The pools above this level are empty.
        std::size_t level = 0;
        while (top <= last) {
            pool& current = pools_[level];
            if (level == last) {
                collect(current);
                current.size = 0;
            } else if (current.size > 0) {
                meter.add(std::min(current.size, pass_size));
                pass(current, pools_[level + 1], plans[level]);
            }

            // Go on with the deepest full pool. If none is full, the topmost can fill the others.
            if (level < last) ++level;
            while (top <= last && pools_[top].size == 0) ++top;
            while (level > top && pools_[level].size < pass_size) --level;
            level = std::max(level, top);
        }
    }

private:
    using pools = pool[];  // NOLINT(*-avoid-c-arrays): a vector would clear them.

    std::unique_ptr<pools> pools_;
};

}  // namespace nqueens::detail
