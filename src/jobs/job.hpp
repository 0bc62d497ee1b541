#pragma once

#include "model/orientation.hpp"
#include "search/restriction.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>

namespace nqueens::detail {

/// Some of the solutions, for one thread of one shard to find.
struct job : restriction {
    /// The orientations that map the job onto itself. The job stands for itself and its images, so the
    /// fewer they are, the more it weighs. By default it stands for itself alone.
    orientation_set symmetries = every_orientation;

    /// How many solutions of the whole each of the job's solutions stands for.
    [[nodiscard]] std::uint64_t weight() const noexcept {
        return all_orientations.size() / static_cast<std::size_t>(std::popcount(symmetries));
    }
};

}  // namespace nqueens::detail
