#pragma once

// Included only once {fmt} has been, by format.hpp or by fmt.hpp, so that both give the same definitions.

#include <nqueens/config.hpp>
#include <nqueens/text.hpp>

#include <concepts>

#ifdef FMT_VERSION

namespace nqueens::detail {

struct fmt_formatter : fmt::formatter<fmt::string_view> {
    template <printable Shown, class Context>  // FMT_COMPILE brings a context of its own.
    auto format(const Shown& shown, Context& context) const {
        return fmt::formatter<fmt::string_view>::format(no_adl::printed(shown), context);
    }

    void set_debug_format() = delete;  // Or an element of a range would be quoted like a string.
};

/// From its release 10, {fmt} prints a class through the `format_as` that a program has written for it.
template <class T>
concept has_own_format_as = FMT_VERSION >= 100000 && requires(const T& shown) { format_as(shown); };

}  // namespace nqueens::detail

template <>
struct fmt::formatter<nqueens::board> : nqueens::detail::fmt_formatter {};

// As little specialised as can be, so that a program's own comes first.
template <nqueens::detail::square_or_puzzle Shown, std::same_as<char> Char>
    requires(!nqueens::detail::has_own_format_as<Shown>)
struct fmt::formatter<Shown, Char> : nqueens::detail::fmt_formatter {};

#endif
