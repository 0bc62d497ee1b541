#pragma once

#include <nqueens/config.hpp>
#include <nqueens/detail/frame.hpp>

#include <cstddef>
#include <memory>
#include <ranges>
#include <utility>

namespace nqueens {
namespace detail {

/// For a static_assert that fails only when its template is used.
template <class>
inline constexpr bool never = false;

template <class Unused>
struct forgotten_co_yield {
    static_assert(never<Unused>, "write co_yield before elements_of, or the elements are lost");
    using range = std::ranges::empty_view<int>;
};

}  // namespace detail

/// `co_yield elements_of(range)` yields each element of a range or of another generator.
///
/// A named range is read in place and a temporary one is moved in. Generators nest to any depth at no
/// cost in stack or time per element. Any other range, or a generator whose elements must be converted
/// or copied, is read by a loop in one more coroutine, whose frame comes from the allocator.
template <std::ranges::input_range Range, detail::allocator Allocator = std::allocator<std::byte>>
struct [[gnu::warn_unused]] elements_of {
    // Not an aggregate: g++ 12 destroys an aggregate temporary in a co_yield twice.
    [[nodiscard("write co_yield before elements_of, or the elements are lost")]]
    // NOLINTNEXTLINE(*-rvalue-reference-param-not-moved): Range may be a reference.
    explicit elements_of(Range&& elements, const Allocator& source = Allocator())
        : range(std::forward<Range>(elements)), allocator(source) {}

    Range range;
    [[no_unique_address]] Allocator allocator;
};

template <std::ranges::input_range Range, detail::allocator Allocator = std::allocator<std::byte>>
elements_of(Range&&, Allocator = Allocator()) -> elements_of<Range, Allocator>;

// To the compiler, the statement `elements_of(child);` declares a variable `child` with no arguments.
template <class Unused = void>
elements_of() -> elements_of<typename detail::forgotten_co_yield<Unused>::range>;

}  // namespace nqueens
