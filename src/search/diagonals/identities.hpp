#pragma once

// An identity gives each line a label, such that the four labels of every free square add up to 0. The labels
// of all the lines that a solution uses then add up to 0 too. Every solution uses the same rows and columns,
// so this is an equation in its diagonals alone.
//
// For example, label row r with 2r^2 and column c with 2c^2, and the diagonals through that square with
// -(r + c)^2 and -(r - c)^2. That identity holds on any board. Blocked squares often add others.

#include "search/diagonals/cover.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace nqueens::detail {

/// A label for each line. All sums of labels are taken modulo 2^64, where they are exact.
using identity = std::vector<std::uint64_t>;

/// The identities of a cover, found by Gaussian elimination.
class identities {
public:
    explicit identities(const cover& at);

    /// The identities that label every optional line of this direction with 0.
    [[nodiscard]] identities ignoring(std::size_t direction) const;

    /// A random combination. Lines that break any of the identities almost surely break this one.
    [[nodiscard]] identity mixed() const;

private:
    void eliminate(std::vector<std::uint64_t>& errors);

    const cover* at_;
    std::vector<identity> basis_;
};

}  // namespace nqueens::detail
