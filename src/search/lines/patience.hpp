#pragma once

#include <algorithm>
#include <cstdint>

namespace nqueens::detail {

/// How many more dead ends backtracking may meet. Unlike time, those are the same on every machine.
class patience {
public:
    explicit patience(std::uint64_t dead_ends = UINT64_MAX) noexcept : left_(dead_ends) {}

    /// False when there is none left.
    bool spend(std::uint64_t dead_ends = 1) noexcept {
        left_ -= std::min(left_, dead_ends);
        return left_ > 0;
    }

private:
    std::uint64_t left_;
};

enum class outcome : std::uint8_t { found, exhausted, out_of_patience };

}  // namespace nqueens::detail
