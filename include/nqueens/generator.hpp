#pragma once

#include <nqueens/config.hpp>
#include <nqueens/detail/fail.hpp>
#include <nqueens/detail/link.hpp>
#include <nqueens/detail/promise.hpp>
#include <nqueens/detail/range_v3_hint.hpp>
#include <nqueens/detail/sole_iterator.hpp>
#include <nqueens/elements_of.hpp>

#include <concepts>
#include <cstddef>
#include <iterator>
#include <memory>
#include <optional>
#include <ranges>
#include <stdexcept>
#include <type_traits>
#include <utility>

namespace nqueens {

/// The elements that a coroutine yields, as a one-pass view.
///
///     generator<T>, generator<const T&>    elements are read
///     generator<T&>                        they can be written through
///     generator<T&&>                       they can be moved out; a yielded lvalue is copied first
///
/// The coroutine runs only when an element is read or an iterator is compared with the end; neither
/// `begin()` nor `++` runs it. Copies and iterators share one position and keep the coroutine alive.
/// They belong to one thread at a time. An exception that leaves the coroutine is thrown to every later read.
/// A finished, default-made or moved-from generator is empty. A coroutine must not read or destroy itself.
///
/// If its parameters start with `std::allocator_arg` and an allocator, its frame comes from that.
template <yieldable T>
class [[nodiscard]] generator : public detail::range_v3_hint {
public:
    using promise_type = detail::promise<T>;
    using value_type = std::remove_cvref_t<T>;
    using reference = detail::reference_for<T>;
    class iterator;

    generator() = default;

    /// Any kind of generator converts to a read-only one, which shares its position.
    template <detail::passes_for<T> Other>
    generator(generator<Other> other) noexcept : link_(std::move(other.link_)) {}

    /// An iterator at the first element that no `++` has consumed.
    [[nodiscard]] iterator begin() const& noexcept { return iterator{*this}; }
    [[nodiscard]] detail::sole_iterator<iterator> begin() const&& noexcept { return begin(); }
    [[nodiscard]] std::default_sentinel_t end() const noexcept { return {}; }

    /// Reads one element and consumes it, or gives nothing at the end.
    std::optional<value_type> next() const  // NOLINT(modernize-use-nodiscard): it may serve to skip.
        requires std::constructible_from<value_type, reference>
    {
        std::optional<value_type> result;
        if (value_type* const found = element()) {
            result.emplace(static_cast<reference>(*found));
            link_->advance();
        }
        return result;
    }

private:
    template <yieldable>
    friend class generator;
    template <yieldable>
    friend class detail::promise;

    explicit generator(promise_type* promise) noexcept : link_(promise) {}

    [[nodiscard, gnu::always_inline]] value_type* element() const {
        return link_ ? link_->element() : nullptr;
    }

    typename detail::link<value_type>::owner link_;
};

template <yieldable T>
class generator<T>::iterator {
    using link = detail::link<generator::value_type>;

public:
    using iterator_category = std::input_iterator_tag;
    using difference_type = std::ptrdiff_t;
    using value_type = generator::value_type;
    using reference = generator::reference;
    using pointer = std::add_pointer_t<reference>;

    iterator() = default;

    /// The reference lasts until this generator or its current child is advanced, or its last owner goes.
    /// At the end, this throws std::out_of_range, or aborts where exceptions are off.
    reference operator*() const { return static_cast<reference>(*operator->()); }

    pointer operator->() const {
        // Usually a comparison with the end has just read the element. The rest is kept apart, so that this
        // is small enough to be inlined.
        link* const position = source_.link_.get();
        if (position != nullptr && position->element_in_hand() != nullptr) [[likely]]
            return position->element_in_hand();
        return read_or_fail(position);
    }

    [[gnu::always_inline]] iterator& operator++() noexcept {
        if (source_.link_) source_.link_->advance();
        return *this;
    }

    void operator++(int) noexcept { ++*this; }

    bool operator==(std::default_sentinel_t /*end*/) const { return source_.element() == nullptr; }

private:
    friend generator;

    [[gnu::noinline]] static pointer read_or_fail(link* position) {
        const pointer found = position != nullptr ? position->element() : nullptr;
        if (found == nullptr) detail::fail<std::out_of_range>("a generator was read at its end");
        return found;
    }

    explicit iterator(generator source) noexcept : source_(std::move(source)) {}

    generator source_;
};

}  // namespace nqueens

template <nqueens::yieldable T>
inline constexpr bool std::ranges::enable_view<nqueens::generator<T>> = true;

template <nqueens::yieldable T>
inline constexpr bool std::ranges::enable_borrowed_range<nqueens::generator<T>> = true;
