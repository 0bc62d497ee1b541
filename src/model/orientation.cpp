#include "model/orientation.hpp"

#include <bit>
#include <memory>

namespace nqueens::detail {

void board_images::load(const board& queens) {
    const std::size_t n = size_ = queens.size();
    lists_.resize(all_orientations.size() / 2 * n);
    int* const lists = lists_.data();
    const int* const upright = std::to_address(queens.begin());
    int* const transposed = lists + 2 * n;
    for (std::size_t row = 0; row < n; ++row) transposed[upright[row]] = static_cast<int>(row);

    // Each of those two lists is followed by its reverse.
    in_chunks(upright, n, [=](std::size_t row, auto chunk) {
        std::memcpy(lists + row, &chunk, sizeof chunk);
        store_reversed(lists + 2 * n - row, chunk);
    });
    in_chunks(transposed, n,
              [=](std::size_t row, auto chunk) { store_reversed(lists + 4 * n - row, chunk); });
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
