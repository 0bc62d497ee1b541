#include "search/rows/path.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

namespace nqueens::detail {
namespace {

/// Sorts by the subtree and its first few rows, in two passes. Unlike a comparison sort, a radix sort has no
/// branch to mispredict. The fewer bits a column has, the more rows fit into a digit.
template <std::size_t ColumnBits>
void radix_sort(std::span<path> paths, std::size_t rows, std::span<path> spare) noexcept {
    constexpr std::size_t low_rows = 12 / ColumnBits;
    const std::size_t top_slot = std::max(rows, low_rows + 2) - 2;
    const auto high_digit = [=](path each) { return each.subtree() << ColumnBits | each.column(top_slot); };
    const auto low_digit = [=](path each) {
        const path low = each.from_slot(top_slot - low_rows);
        std::size_t digit = 0;
        for (std::size_t slot = 0; slot < low_rows; ++slot) digit |= low.column(slot) << (slot * ColumnBits);
        return digit;
    };

    std::array<std::uint32_t, std::size_t{1} << (low_rows * ColumnBits)> low_places{};
    std::array<std::uint32_t, path::max_subtrees << ColumnBits> high_places{};
    for (const path counted : paths) {
        ++low_places[low_digit(counted)];
        ++high_places[high_digit(counted)];
    }
    std::exclusive_scan(low_places.begin(), low_places.end(), low_places.begin(), 0U);
    std::exclusive_scan(high_places.begin(), high_places.end(), high_places.begin(), 0U);
    for (const path moved : paths) spare[low_places[low_digit(moved)]++] = moved;
    for (const path moved : spare) paths[high_places[high_digit(moved)]++] = moved;
}

void insertion_sort(std::span<path> paths) noexcept {
    for (std::size_t next = 1; next < paths.size(); ++next) {
        const path moved = paths[next];
        std::size_t place = next;
        for (; place > 0 && moved < paths[place - 1]; --place) paths[place] = paths[place - 1];
        paths[place] = moved;
    }
}

}  // namespace

// Few boards agree in their subtree and its first rows, so the radix sort leaves little for the insertion
// sort.
void sort_paths(std::vector<path>& paths, int size, std::size_t rows, std::vector<path>& spare) {
    constexpr std::size_t too_few_for_radix = 100;
    if (paths.size() > too_few_for_radix) {
        spare.resize(paths.size());
        if (fits_narrow_lanes(size)) {
            radix_sort<path_layout<std::uint16_t>::slot_bits>(paths, rows, spare);
        } else {
            radix_sort<path::slot_bits>(paths, rows, spare);
        }
    }
    insertion_sort(paths);
}

}  // namespace nqueens::detail
