#pragma once

#include "counting/halves/halves_kernel.hpp"
#include "search/vectors/instruction_set.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace nqueens::detail {

/// Reads and writes the lists of a `list_space`, a vector of entries at a time.
template <instruction_set Isa>
struct vector_lists {
    using words = typename Isa::words;

    /// The first fields of some entries, one entry in each lane.
    template <std::size_t Fields>
    using entries = std::array<words, Fields>;

    static constexpr std::size_t width = sizeof(words) / sizeof(std::uint32_t);

    /// Each list is followed by this many unused entries, so that loops can take several whole vectors.
    static constexpr std::size_t gap = 4 * width;

    /// Where the next list can start. Aligned vectors load faster.
    static std::size_t after(stacked_list list) {
        return (list.begin + list.size + width - 1) / width * width + gap;
    }

    static void require_room(list_space space, stacked_list list) {
        if (after(list) > space.capacity) throw lists_too_long();
    }

    static words load(const std::uint32_t* from) {
        words values;
        std::memcpy(&values, from, sizeof values);
        return values;
    }

    static void store(std::uint32_t* to, words values) { std::memcpy(to, &values, sizeof values); }

    template <std::size_t Fields>
    static entries<Fields> load(list_space space, std::size_t at) {
        entries<Fields> loaded{};
        for (std::size_t f = 0; f < Fields; ++f) loaded[f] = load(space.field(f) + at);
        return loaded;
    }

    /// Stores the entries for which `wanted` is not 0 side by side, and returns their number.
    template <std::size_t Fields>
    static std::size_t append(list_space space, std::size_t at, const entries<Fields>& added, words wanted) {
        const auto kept = Isa::select_nonzero(wanted);
        for (std::size_t f = 0; f < Fields; ++f) kept.store(space.field(f) + at, added[f]);
        return kept.count;
    }
};

}  // namespace nqueens::detail
