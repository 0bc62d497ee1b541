#include "model/orientation.hpp"

#include <bit>
#include <memory>

namespace nqueens::detail {

void board_images::load(const board& queens) {
    const std::size_t n = size_ = queens.size();
    lists_.resize(all_orientations.size() / 2 * n);
    int* const lists = lists_.data();
    in_chunks(std::to_address(queens.begin()), n, [=](std::size_t row, auto chunk) {
        for (const int column : chunk) {
            lists[row] = lists[2 * n - 1 - row] = column;
            lists[2 * n + column] = lists[4 * n - 1 - column] = static_cast<int>(row++);
        }
    });
}

std::size_t board_images::least(orientation_set candidates) const noexcept {
    const auto column_of = [&](std::size_t index, std::size_t row) {
        const int column = unmirrored(index)[row];
        return all_orientations[index].mirrored ? static_cast<int>(size_) - 1 - column : column;
    };
    auto best = static_cast<std::size_t>(std::countr_zero(candidates));
    for (std::size_t index = best + 1; index < all_orientations.size(); ++index) {
        if (!contains(candidates, index)) continue;
        std::size_t row = 0;
        while (row < size_ && column_of(index, row) == column_of(best, row)) ++row;
        best = row < size_ && column_of(index, row) < column_of(best, row) ? index : best;
    }
    return best;
}

}  // namespace nqueens::detail
