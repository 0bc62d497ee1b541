#pragma once

// The `|` of our adaptors. C++20 offers no base class for one that composes with std::views, and
// range-v3's would not compose with them either. So a pipeline only remembers its two halves, and
// pipes a range through each in turn, by whichever `|` each understands.

#include <nqueens/config.hpp>

#include <concepts>
#include <memory>
#include <ranges>
#include <type_traits>
#include <utility>

namespace nqueens::detail {

struct adaptor;

template <class T>
concept our_adaptor = std::derived_from<std::remove_cvref_t<T>, adaptor>;

/// As much as can be told of another library's adaptor before a range is piped into it.
template <class T>
concept any_adaptor = std::is_class_v<std::remove_cvref_t<T>> && !std::ranges::range<T>;

template <class Range, class First, class Second>
concept pipes_through = requires { std::declval<Range>() | std::declval<First>() | std::declval<Second>(); };

template <any_adaptor First, any_adaptor Second>
class pipeline;

/// The base of a function object that takes a range.
struct adaptor {
    template <std::ranges::input_range Range, our_adaptor Adaptor>
        requires std::invocable<Adaptor, Range>
    friend constexpr auto operator|(Range&& range, Adaptor&& adapt) {
        return std::forward<Adaptor>(adapt)(std::forward<Range>(range));
    }

    template <any_adaptor First, any_adaptor Second>
        requires our_adaptor<First> || our_adaptor<Second>
    friend constexpr auto operator|(First first, Second second) {
        return pipeline<First, Second>(std::move(first), std::move(second));
    }
};

template <any_adaptor First, any_adaptor Second>
class [[nodiscard]] pipeline : public adaptor {
public:
    constexpr pipeline(First first, Second second) : first_(std::move(first)), second_(std::move(second)) {}

    template <pipes_through<const First&, const Second&> Range>
    constexpr auto operator()(Range&& range) const& {
        return std::forward<Range>(range) | first_ | second_;
    }

    template <pipes_through<First, Second> Range>
    constexpr auto operator()(Range&& range) && {
        return std::forward<Range>(range) | std::move(first_) | std::move(second_);
    }

private:
    First first_;
    Second second_;
};

/// Like std::ranges::ref_view, but default-constructible, as range-v3 requires.
template <std::ranges::input_range Range>
struct range_reference : std::ranges::view_base {
    [[nodiscard]] auto begin() const { return std::ranges::begin(*range); }
    [[nodiscard]] auto end() const { return std::ranges::end(*range); }

    Range* range = nullptr;
};

/// What an adaptor keeps: a temporary or a copyable view itself, and a reference to any other range.
/// Not std::views::all, whose owning_view cannot be copied, so that range-v3 would reject the result.
/// It is a function object, so that argument-dependent lookup never finds it for a program's own call.
inline constexpr auto hold = []<std::ranges::input_range Range>(Range&& range) {
    using plain = std::remove_cvref_t<Range>;
    if constexpr (!std::is_lvalue_reference_v<Range> || (std::ranges::view<plain> && std::copyable<plain>)) {
        return std::forward<Range>(range);
    } else {
        return range_reference<std::remove_reference_t<Range>>{{}, std::addressof(range)};
    }
};

template <std::ranges::input_range Range>
using held = decltype(hold(std::declval<Range>()));

}  // namespace nqueens::detail
