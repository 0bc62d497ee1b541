#pragma once

#include <nqueens/config.hpp>
#include <nqueens/detail/promise.hpp>
#include <nqueens/elements_of.hpp>

#include <cassert>
#include <cstddef>
#include <iterator>
#include <memory>
#include <ranges>
#include <type_traits>
#include <utility>

namespace nqueens {

/// The elements that a coroutine yields, as a one-pass view of `const T&`.
///
/// The coroutine runs only when an element is read or an iterator is compared with the end; neither
/// `begin()` nor `++` runs it. Copies and iterators share one position and keep the coroutine alive.
/// They belong to one thread at a time. An exception reaches the reader once and ends the sequence.
/// A finished, default-made or moved-from generator is empty.
template <yieldable T>
class [[nodiscard]] generator {
public:
    using promise_type = detail::promise<T>;
    class iterator;

    generator() = default;

    generator(const generator& other) noexcept : promise_(other.promise_) {
        if (promise_ != nullptr) promise_->add_owner();
    }

    generator(generator&& other) noexcept : promise_(std::exchange(other.promise_, nullptr)) {}

    generator& operator=(generator other) noexcept {
        std::swap(promise_, other.promise_);
        return *this;
    }

    ~generator() {
        if (promise_ != nullptr) promise_->drop_owner();
    }

    /// An iterator at the first element that no `++` has consumed.
    [[nodiscard]] iterator begin() const noexcept { return iterator{*this}; }
    [[nodiscard]] std::default_sentinel_t end() const noexcept { return {}; }

private:
    friend promise_type;

    explicit generator(promise_type& promise) noexcept : promise_(&promise) {}

    [[nodiscard]] const T* current() const { return promise_ != nullptr ? promise_->current() : nullptr; }

    [[nodiscard]] bool can_join_chain() const noexcept {
        return promise_ != nullptr && promise_->is_new_and_unshared();
    }

    promise_type& release() noexcept { return *std::exchange(promise_, nullptr); }

    promise_type* promise_ = nullptr;
};

template <yieldable T>
class generator<T>::iterator {
public:
    using iterator_category = std::input_iterator_tag;
    using difference_type = std::ptrdiff_t;
    using value_type = std::remove_cv_t<T>;
    using reference = const T&;
    using pointer = const T*;

    iterator() = default;

    /// The reference lasts until any iterator of this generator is incremented, or its last owner goes.
    reference operator*() const {
        const T* element = source_.current();
        assert(element != nullptr && "read past the end of a generator");
        return *element;
    }

    pointer operator->() const { return std::addressof(**this); }

    iterator& operator++() noexcept {
        if (source_.promise_ != nullptr) source_.promise_->advance();
        return *this;
    }

    void operator++(int) noexcept { ++*this; }

    bool operator==(std::default_sentinel_t /*end*/) const { return source_.current() == nullptr; }

private:
    friend generator;

    explicit iterator(generator source) noexcept : source_(std::move(source)) {}

    generator source_;
};

}  // namespace nqueens

template <nqueens::yieldable T>
inline constexpr bool std::ranges::enable_view<nqueens::generator<T>> = true;

template <nqueens::yieldable T>
inline constexpr bool std::ranges::enable_borrowed_range<nqueens::generator<T>> = true;
