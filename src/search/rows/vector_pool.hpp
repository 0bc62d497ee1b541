#pragma once

#include "search/rows/kernel.hpp"
#include "search/vectors/instruction_set.hpp"

#include <array>
#include <cstddef>
#include <cstring>

namespace nqueens::detail {

/// Reads and writes a pool, a vector of placements at a time. Each function takes only the first `Fields`
/// fields.
template <instruction_set Isa>
struct vector_pool {
    using word = typename Isa::word;
    using words = typename Isa::words;
    using stored = pool<word, packed_unit<Isa>>;

    static constexpr std::size_t per_cell = stored::fields_per_cell;

    /// One placement in each lane.
    using placements = std::array<words, stored::cells * per_cell>;

    /// Fills the last vector with placements that have no free column, which the pass drops.
    template <std::size_t Fields>
    static void pad(stored& rest) {
        const std::size_t end = rest.size;
        for (std::size_t f = 0; f < Fields; f += per_cell)
            std::memset(&rest.at(f, end), 0, per_cell * sizeof(words));
    }

    template <std::size_t Fields>
    static placements load(const stored& from, std::size_t at) {
        placements loaded{};
        for (std::size_t f = 0; f < Fields; f += per_cell) {
            if constexpr (per_cell == 1) {
                words values;
                std::memcpy(&values, &from.at(f, at), sizeof(words));
                loaded[f] = values;
            } else {
                Isa::load_pairs(&from.at(f, at), loaded[f], loaded[f + 1]);
            }
        }
        return loaded;
    }

    /// Stores the placements for which `wanted` is not 0 side by side, and returns their number.
    template <std::size_t Fields>
    static std::size_t append(stored& to, std::size_t at, const placements& added, words wanted) {
        const auto kept = Isa::select_nonzero(wanted);
        for (std::size_t f = 0; f < Fields; f += per_cell) {
            if constexpr (per_cell == 1) {
                kept.store(&to.at(f, at), added[f]);
            } else {
                kept.store_pairs(&to.at(f, at), added[f], added[f + 1]);
            }
        }
        return kept.count;
    }
};

}  // namespace nqueens::detail
