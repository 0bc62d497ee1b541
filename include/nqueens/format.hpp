#pragma once

// Boards print as `to_string` through std::format where the standard library has it, and through
// {fmt} where the program includes that. This header never includes {fmt} itself, because it could
// pick up a different copy from the program's own.

#include <nqueens/board.hpp>
#include <nqueens/config.hpp>
#include <nqueens/text.hpp>

#include <iterator>
#include <string>
#include <string_view>
#include <version>

#ifdef __cpp_lib_format
#include <format>

template <>
struct std::formatter<nqueens::board> : std::formatter<std::string_view> {
    template <std::output_iterator<const char&> Out>
    Out format(const nqueens::board& queens, std::basic_format_context<Out, char>& context) const {
        return std::formatter<std::string_view>::format(nqueens::to_string(queens), context);
    }
};
#endif

#ifdef FMT_VERSION
template <>
struct fmt::formatter<nqueens::board> : fmt::formatter<fmt::string_view> {
    auto format(const nqueens::board& queens, fmt::format_context& context) const {
        return fmt::formatter<fmt::string_view>::format(nqueens::to_string(queens), context);
    }
};
#endif

namespace nqueens {

/// How {fmt} 10 and later print a board when they are included after this header.
[[nodiscard]] inline std::string format_as(const board& queens) { return to_string(queens); }

}  // namespace nqueens
