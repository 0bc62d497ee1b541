#pragma once

#include <nqueens/square.hpp>

#include "search/restriction.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace nqueens::detail {

/// How to cut up a count by halves where the engine itself would branch.
struct column_deal {
    /// What the engine would do with some of the solutions.
    struct outlook {
        double steps = 0;  ///< A rough estimate.
        /// If it would place a queen before it deals: each solution has exactly one of these squares.
        std::vector<square> first_queens = {};
        std::size_t columns = 0;  ///< How many columns can go to either half.
    };

    std::function<outlook(const restriction&)> look_at;

    /// Deals the first few of those columns, by blocking one half of each. A bit of `halves` says which.
    std::function<void(restriction&, std::size_t columns, std::uint64_t halves)> deal;
};

}  // namespace nqueens::detail
