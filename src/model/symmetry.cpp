#include <nqueens/symmetry.hpp>

#include "model/orientation.hpp"

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace nqueens {
namespace {

void check_turnable(const board& queens) {
    std::vector<bool> taken(queens.size());
    for (const int column : queens) {
        if (taken[static_cast<std::size_t>(column)]) {
            throw std::invalid_argument("a board with two queens in column " + std::to_string(column) +
                                        " cannot be rotated: a row would hold both");
        }
        taken[static_cast<std::size_t>(column)] = true;
    }
}

detail::board_images images_of(const board& queens) {
    check_turnable(queens);
    detail::board_images images;
    images.load(queens);
    return images;
}

board image_at(std::size_t index, const detail::board_images& images, std::size_t n) {
    std::vector<int> columns(n);
    images.write(index, columns);
    return board(std::move(columns));
}

}  // namespace

board canonical(const board& queens) {
    const detail::board_images images = images_of(queens);
    return image_at(images.least(detail::every_orientation), images, queens.size());
}

std::vector<board> symmetries(const board& queens) {
    const detail::board_images images = images_of(queens);
    std::vector<board> all;
    all.reserve(detail::all_orientations.size());
    for (std::size_t index = 0; index < detail::all_orientations.size(); ++index)
        all.push_back(image_at(index, images, queens.size()));
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

}  // namespace nqueens
