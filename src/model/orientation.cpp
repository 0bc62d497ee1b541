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
        store(lists + row, chunk);
        store_reversed(lists + 2 * n - row, chunk);
    });
    in_chunks(transposed, n,
              [=](std::size_t row, auto chunk) { store_reversed(lists + 4 * n - row, chunk); });
}

void board_images::write_all(const board& queens,
                             const std::array<int*, all_orientations.size()>& images) noexcept {
    const std::size_t n = queens.size();
    const int last = static_cast<int>(n) - 1;
    const int* const upright = std::to_address(queens.begin());
    const auto write_four = [=](const int* columns, int* same, int* mirrored, int* upside_down, int* both) {
        in_chunks(columns, n, [=](std::size_t row, auto chunk) {
            store(same + row, chunk);
            store(mirrored + row, last - chunk);
            store_reversed(upside_down + n - row, chunk);
            store_reversed(both + n - row, last - chunk);
        });
    };
    int* const transposed = images[4];
    for (std::size_t row = 0; row < n; ++row) transposed[upright[row]] = static_cast<int>(row);
    write_four(upright, images[0], images[1], images[2], images[3]);
    write_four(transposed, transposed, images[5], images[6], images[7]);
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
