#pragma once

#include <nqueens/config.hpp>

#include <ranges>
#include <utility>

namespace nqueens {

/// `co_yield elements_of(range)` yields each element of a range or of another generator.
///
/// A named range is read in place and a temporary one is moved in. A new generator passed as a
/// temporary, or by std::move, nests to any depth at no cost in stack or time per element. One that
/// is named, shared or already started is read by an ordinary loop.
template <std::ranges::input_range Range>
struct elements_of {
    // Not an aggregate: g++ 12 destroys an aggregate temporary in a co_yield twice.
    // NOLINTNEXTLINE(*-rvalue-reference-param-not-moved): Range may be a reference.
    explicit elements_of(Range&& elements) : range(std::forward<Range>(elements)) {}

    Range range;
};

template <std::ranges::input_range Range>
elements_of(Range&&) -> elements_of<Range>;

}  // namespace nqueens
