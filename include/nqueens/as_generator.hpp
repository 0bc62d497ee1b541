#pragma once

#include <nqueens/config.hpp>
#include <nqueens/detail/adaptor.hpp>
#include <nqueens/generator.hpp>

#include <concepts>
#include <cstddef>
#include <memory>
#include <ranges>
#include <type_traits>
#include <utility>

namespace nqueens {
namespace detail {

/// The T of the generator<T> that stands for a range.
template <std::ranges::input_range Range>
constexpr auto element_kind() {
    using reference = std::ranges::range_reference_t<Range>;
    using value = std::ranges::range_value_t<Range>;
    if constexpr (std::is_const_v<std::remove_reference_t<reference>>) {
        return std::type_identity<std::remove_cvref_t<reference>>();
    } else if constexpr (!std::is_reference_v<reference> && std::copy_constructible<value> &&
                         std::convertible_to<reference, value>) {
        return std::type_identity<value>();
    } else {
        return std::type_identity<reference&&>();
    }
}

struct as_generator_adaptor : adaptor {
    template <std::ranges::input_range Range>
    auto operator()(Range&& range) const {
        using kind = typename decltype(detail::element_kind<held<Range>>())::type;
        return detail::loop_over<kind>(std::allocator_arg, std::allocator<std::byte>(),
                                       hold(std::forward<Range>(range)));
    }
};

}  // namespace detail

/// `range | as_generator` is a generator of the same elements: its `++` is deferred, and its copies
/// share one position. It holds the range as `lazy_take` does, and touches it only when read.
///
/// Elements that are `const T&` or copyable values give a generator<T>, `T&` a generator<T&>, and
/// `T&&` or move-only values a generator<T&&>. Each of those converts to generator<T>.
inline constexpr detail::as_generator_adaptor as_generator{};

}  // namespace nqueens
