#pragma once

// Boards, puzzles and squares print as they do through `<<`: with std::format where the standard
// library has it, and with {fmt} if that was included first. This header never includes {fmt} itself,
// because it could pick up a different copy from the program's own. <nqueens/fmt.hpp> does.

#include <nqueens/board.hpp>
#include <nqueens/config.hpp>
#include <nqueens/detail/printed.hpp>
#include <nqueens/text.hpp>

#include <iterator>
#include <string>
#include <string_view>
#include <version>

#ifdef FMT_VERSION
#include <nqueens/detail/fmt_formatter.hpp>
#endif

// libc++ 17 and 18 have std::format but do not say so.
#if defined(__cpp_lib_format) || (defined(_LIBCPP_VERSION) && _LIBCPP_VERSION >= 170000)
#include <format>

namespace nqueens::detail {

struct std_formatter : std::formatter<std::string_view> {
    template <printable Shown, std::output_iterator<const char&> Out>
    Out format(const Shown& shown, std::basic_format_context<Out, char>& context) const {
        return std::formatter<std::string_view>::format(detail::printed(shown), context);
    }

    void set_debug_format() = delete;  // Or an element of a range would be quoted like a string.
};

}  // namespace nqueens::detail

template <>
struct std::formatter<nqueens::board> : nqueens::detail::std_formatter {};

template <>
struct std::formatter<nqueens::puzzle> : nqueens::detail::std_formatter {};

template <>
struct std::formatter<nqueens::square> : nqueens::detail::std_formatter {};
#endif

namespace nqueens {

/// How {fmt} 10 and later print a board when only <fmt/format.h> is included, after this header.
[[nodiscard]] inline std::string format_as(const board& queens) { return to_string(queens); }

}  // namespace nqueens
