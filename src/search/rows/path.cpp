#include "search/rows/path.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace nqueens::detail {
namespace {

/// A radix sort, low digit first. Unlike a comparison sort it has no branch to mispredict.
void sort_by_high_word(std::vector<path>& paths, std::vector<path>& spare) {
    constexpr std::size_t digit_bits = 11;
    constexpr std::size_t digits = 3;
    constexpr std::size_t radix = std::size_t{1} << digit_bits;
    const auto digit_of = [](path sorted, std::size_t digit) {
        return (sorted.high() >> (digit * digit_bits)) % radix;
    };

    std::array<std::array<std::uint32_t, radix>, digits> places{};
    for (const path counted : paths) {
        for (std::size_t digit = 0; digit < digits; ++digit) ++places[digit][digit_of(counted, digit)];
    }
    spare.resize(paths.size());
    for (std::size_t digit = 0; digit < digits; ++digit) {
        auto& place = places[digit];
        std::exclusive_scan(place.begin(), place.end(), place.begin(), 0U);
        for (const path moved : paths) spare[place[digit_of(moved, digit)]++] = moved;
        paths.swap(spare);
    }
}

void insertion_sort(std::vector<path>& paths) {
    for (std::size_t next = 1; next < paths.size(); ++next) {
        const path moved = paths[next];
        std::size_t place = next;
        for (; place > 0 && moved < paths[place - 1]; --place) paths[place] = paths[place - 1];
        paths[place] = moved;
    }
}

}  // namespace

void sort_paths(std::vector<path>& paths, std::vector<path>& spare) {
    // Few boards agree in all but their last seven rows, so the radix sort leaves little to do.
    constexpr std::size_t too_few_for_radix = 100;
    if (paths.size() > too_few_for_radix) sort_by_high_word(paths, spare);
    insertion_sort(paths);
}

}  // namespace nqueens::detail
