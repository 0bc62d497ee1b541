#pragma once

// Included only once {fmt} has been, by format.hpp or by fmt.hpp, so that both give the same definitions.

#include <nqueens/config.hpp>
#include <nqueens/detail/printed.hpp>

#ifdef FMT_VERSION

namespace nqueens::detail {

struct fmt_formatter : fmt::formatter<fmt::string_view> {
    template <printable Shown, class Context>  // FMT_COMPILE brings a context of its own.
    auto format(const Shown& shown, Context& context) const {
        return fmt::formatter<fmt::string_view>::format(detail::printed(shown), context);
    }

    void set_debug_format() = delete;  // Or an element of a range would be quoted like a string.
};

}  // namespace nqueens::detail

template <>
struct fmt::formatter<nqueens::board> : nqueens::detail::fmt_formatter {};

template <>
struct fmt::formatter<nqueens::puzzle> : nqueens::detail::fmt_formatter {};

template <>
struct fmt::formatter<nqueens::square> : nqueens::detail::fmt_formatter {};

#endif
