#pragma once

#include <nqueens/config.hpp>

#include <utility>

namespace nqueens::detail {

/// Shares an object that counts its own `owners_`, within one thread. The last owner calls `destroy()`.
template <class Object>
class counted_ptr {
public:
    counted_ptr() = default;

    explicit counted_ptr(Object* object) noexcept : object_(object) {
        if (object_ != nullptr) ++object_->owners_;
    }

    counted_ptr(const counted_ptr& other) noexcept : counted_ptr(other.object_) {}
    counted_ptr(counted_ptr&& other) noexcept : object_(std::exchange(other.object_, nullptr)) {}

    counted_ptr& operator=(counted_ptr other) noexcept {
        std::swap(object_, other.object_);
        return *this;
    }

    [[gnu::always_inline]] ~counted_ptr() {
        if (object_ != nullptr && --object_->owners_ == 0) object_->destroy();
    }

    explicit operator bool() const noexcept { return object_ != nullptr; }
    [[nodiscard]] Object* get() const noexcept { return object_; }
    Object& operator*() const noexcept { return *object_; }
    Object* operator->() const noexcept { return object_; }

    /// Lets go of the object, for the caller to destroy.
    Object* release() const noexcept { return std::exchange(object_, nullptr); }  // NOLINT(*-use-nodiscard)

    /// The same if there is no other owner, and otherwise null.
    [[nodiscard]] Object* release_if_last() const noexcept {
        return object_ != nullptr && object_->owners_ == 1 ? release() : nullptr;
    }

private:
    mutable Object* object_ = nullptr;  // A dying coroutine releases its const generators too.
};

}  // namespace nqueens::detail
