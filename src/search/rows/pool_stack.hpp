#pragma once

#include "search/rows/kernel.hpp"
#include "search/rows/path.hpp"
#include "search/step_meter.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace nqueens::detail {

/// A pool for each of several consecutive open rows, and the rule for which to expand next. This is
/// depth-first search with a pool where the plain search has one placement.
///
/// A search takes a plan for each level but the last. A placement that reaches the last level has one row
/// left and a free square in it, so it is a solution.
class pool_stack {
public:
    /// Uses the narrowest lanes that the kernel has for a board of this size.
    static std::unique_ptr<pool_stack> make(const kernel& chosen, int size, std::size_t max_levels,
                                            step_meter& meter);

    pool_stack() = default;
    pool_stack(const pool_stack&) = delete;
    pool_stack& operator=(const pool_stack&) = delete;
    virtual ~pool_stack() = default;

    virtual void add(std::size_t level, const placement& added, path start) noexcept = 0;
    virtual void clear() noexcept = 0;

    /// Adds the number of solutions to `total`. Returns true when every pool is empty, or false if the meter
    /// has passed `pause_at` before that.
    virtual bool count(std::span<const row_plan> plans, std::uint64_t& total, std::uint64_t pause_at) = 0;

    /// Appends the paths of all the solutions.
    virtual void list(std::span<const row_plan> plans, std::vector<path>& found) = 0;
};

}  // namespace nqueens::detail
