#pragma once

#include <nqueens/square.hpp>

#include "model/orientation.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace nqueens::detail {

/// The solutions that contain some queens.
struct job {
    std::vector<square> queens;
    /// The orientations that map the job onto itself. The job stands for itself and its images, so the
    /// fewer they are, the more it weighs. By default it stands for itself alone.
    orientation_set symmetries = every_orientation;

    /// How many solutions of the whole each of the job's solutions stands for.
    [[nodiscard]] std::uint64_t weight() const noexcept {
        return all_orientations.size() / static_cast<std::size_t>(std::popcount(symmetries));
    }
};

}  // namespace nqueens::detail
