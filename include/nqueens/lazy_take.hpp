#pragma once

#include <nqueens/config.hpp>

#include <concepts>
#include <cstddef>
#include <iterator>
#include <memory>
#include <optional>
#include <ranges>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

namespace nqueens {
namespace detail {

/// Like std::ranges::ref_view, but default-constructible, as range-v3 requires.
template <std::ranges::input_range Range>
struct range_reference {
    [[nodiscard]] auto begin() const { return std::ranges::begin(*range); }
    [[nodiscard]] auto end() const { return std::ranges::end(*range); }

    Range* range = nullptr;
};

/// An iterator that may never be set. std::optional serves only where it must, because GCC 12 warns
/// of uninitialised values in user code that copies an empty one.
template <std::input_iterator Iterator>
struct iterator_slot {
    void emplace(Iterator set) { iterator = std::move(set); }
    Iterator& operator*() noexcept { return iterator; }
    const Iterator& operator*() const noexcept { return iterator; }

    Iterator iterator{};
};

template <std::input_iterator Iterator>
    requires(!std::default_initializable<Iterator>)
struct iterator_slot<Iterator> : std::optional<Iterator> {};

template <std::ranges::input_range Range>
class lazy_take_iterator {
public:
    using iterator_category = std::input_iterator_tag;
    using difference_type = std::ptrdiff_t;
    using value_type = std::ranges::range_value_t<Range>;
    using reference = std::ranges::range_reference_t<Range>;
    using pointer = void;

    lazy_take_iterator() = default;

    // Even begin() may search, so a count of 0 leaves the range untouched.
    lazy_take_iterator(Range& range, std::size_t count) : left_(count) {
        if (count == 0) return;
        position_.emplace(std::ranges::begin(range));
        end_ = std::ranges::end(range);
    }

    // NOLINTBEGIN(bugprone-unchecked-optional-access): there is a position while elements are left.
    reference operator*() const { return **position_; }

    lazy_take_iterator& operator++() {
        if (--left_ != 0) ++*position_;
        return *this;
    }

    void operator++(int) { ++*this; }

    bool operator==(std::default_sentinel_t /*end*/) const { return left_ == 0 || *position_ == end_; }

    friend std::ranges::range_rvalue_reference_t<Range> iter_move(const lazy_take_iterator& it) {
        return std::ranges::iter_move(*it.position_);
    }
    // NOLINTEND(bugprone-unchecked-optional-access)

private:
    iterator_slot<std::ranges::iterator_t<Range>> position_;
    std::ranges::sentinel_t<Range> end_{};
    std::size_t left_ = 0;
};

}  // namespace detail

/// The one-pass view that `range | lazy_take(k)` gives.
template <std::ranges::input_range Range>
class [[nodiscard]] lazy_take_view {
public:
    lazy_take_view() = default;
    lazy_take_view(Range range, std::size_t count) : range_(std::move(range)), count_(count) {}

    [[nodiscard]] auto begin() { return detail::lazy_take_iterator<Range>{range_, count_}; }

    [[nodiscard]] auto begin() const
        requires std::ranges::input_range<const Range>
    {
        return detail::lazy_take_iterator<const Range>{range_, count_};
    }

    [[nodiscard]] std::default_sentinel_t end() const noexcept { return {}; }

private:
    Range range_;
    std::size_t count_ = 0;
};

/// `range | lazy_take(k)` is the first k elements of any range, and never advances past the k-th.
///
/// After `filter` or `stride`, an ordinary `take(k)` searches for element k + 1 and discards it.
/// A temporary or a copyable view is held by value; any other named range must outlive the result.
class lazy_take {
public:
    /// Throws std::invalid_argument if `count` is negative.
    template <std::integral Count>
    constexpr explicit lazy_take(Count count) : count_(static_cast<std::size_t>(count)) {
        if (std::cmp_less(count, 0)) {
            throw std::invalid_argument("lazy_take: the count " + std::to_string(count) + " is below 0");
        }
    }

    template <std::ranges::input_range Range>
    friend auto operator|(Range&& range, lazy_take take) {
        // Not std::views::all: its owning_view cannot be copied, so range-v3 would reject the result.
        using held = std::remove_cvref_t<Range>;
        if constexpr (!std::is_lvalue_reference_v<Range> ||
                      (std::ranges::view<held> && std::copyable<held>)) {
            return lazy_take_view<held>{std::forward<Range>(range), take.count_};
        } else {
            using reference = detail::range_reference<std::remove_reference_t<Range>>;
            return lazy_take_view<reference>{reference{std::addressof(range)}, take.count_};
        }
    }

private:
    std::size_t count_;
};

}  // namespace nqueens

template <std::ranges::input_range Range>
inline constexpr bool std::ranges::enable_view<nqueens::lazy_take_view<Range>> = true;
