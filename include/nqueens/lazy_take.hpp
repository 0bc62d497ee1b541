#pragma once

#include <nqueens/config.hpp>
#include <nqueens/detail/adaptor.hpp>
#include <nqueens/detail/fail.hpp>
#include <nqueens/detail/range_v3_hint.hpp>
#include <nqueens/detail/slot.hpp>

#include <concepts>
#include <cstddef>
#include <iterator>
#include <ranges>
#include <stdexcept>
#include <string>
#include <utility>

namespace nqueens {
namespace detail {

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
    lazy_take_iterator(Range* range, std::size_t count) {
        if (range == nullptr || count == 0) return;
        position_ = slot(std::ranges::begin(*range));
        end_ = std::ranges::end(*range);
        left_ = count;
    }

    reference operator*() const { return *checked_position(); }

    lazy_take_iterator& operator++() {
        if (left_ > 1) ++*position_.get();
        if (left_ > 0) --left_;
        return *this;
    }

    void operator++(int) { ++*this; }

    bool operator==(std::default_sentinel_t /*end*/) const { return left_ == 0 || *position_.get() == end_; }

    // NOLINTNEXTLINE(*-exception-escape): it is a read, and so throws at the end.
    friend std::ranges::range_rvalue_reference_t<Range> iter_move(const lazy_take_iterator& it) {
        return std::ranges::iter_move(it.checked_position());
    }

private:
    [[nodiscard]] const std::ranges::iterator_t<Range>& checked_position() const {
        if (*this == std::default_sentinel)
            detail::fail<std::out_of_range>("a lazy_take view was read at its end");
        return *position_.get();
    }

    slot<std::ranges::iterator_t<Range>> position_;
    std::ranges::sentinel_t<Range> end_{};
    std::size_t left_ = 0;
};

}  // namespace detail

/// The one-pass view that `range | lazy_take(k)` gives. Its copies share a container that it owns.
template <std::ranges::input_range Range>
class [[nodiscard]] lazy_take_view : public detail::range_v3_hint {
public:
    lazy_take_view() = default;
    lazy_take_view(Range range, std::size_t count) : range_(std::move(range)), count_(count) {}

    [[nodiscard]] auto begin() { return detail::lazy_take_iterator<Range>{range_.get(), count_}; }

    [[nodiscard]] auto begin() const
        requires std::ranges::input_range<const Range>
    {
        return detail::lazy_take_iterator<const Range>{range_.get(), count_};
    }

    [[nodiscard]] std::default_sentinel_t end() const noexcept { return {}; }

private:
    detail::range_slot<Range> range_;
    std::size_t count_ = 0;
};

/// `range | lazy_take(k)` is the first k elements of any range, and never advances past the k-th.
///
/// After `filter` or `stride`, an ordinary `take(k)` searches for element k + 1 and discards it.
/// A temporary or a copyable view is held by value; any other named range must outlive the result.
/// It composes beforehand with the adaptors of std::views and of range-v3, on either side.
class lazy_take : public detail::adaptor {
public:
    /// Throws std::invalid_argument if `count` is negative, or aborts where exceptions are off.
    template <std::integral Count>
    constexpr explicit lazy_take(Count count) : count_(static_cast<std::size_t>(count)) {
        if (std::cmp_less(count, 0)) {
            detail::fail<std::invalid_argument>(
                ("lazy_take: the count " + std::to_string(count) + " is below 0").c_str());
        }
    }

    template <std::ranges::input_range Range>
    auto operator()(Range&& range) const {
        return lazy_take_view<detail::held<Range>>(detail::hold(std::forward<Range>(range)), count_);
    }

private:
    std::size_t count_;
};

}  // namespace nqueens

template <std::ranges::input_range Range>
inline constexpr bool std::ranges::enable_view<nqueens::lazy_take_view<Range>> = true;
