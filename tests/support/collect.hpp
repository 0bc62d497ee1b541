#pragma once

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

namespace nqueens::testing {

template <std::ranges::input_range Range>
auto collect(Range&& range) {
    std::vector<std::ranges::range_value_t<Range>> elements;
    for (auto&& element : std::forward<Range>(range)) elements.push_back(element);
    return elements;
}

template <std::ranges::input_range Range>
auto sorted(Range&& range) {
    auto elements = collect(std::forward<Range>(range));
    std::ranges::sort(elements);
    return elements;
}

}  // namespace nqueens::testing
