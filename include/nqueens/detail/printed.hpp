#pragma once

// The text that `<<`, std::format and {fmt} all print.

#include <nqueens/config.hpp>
#include <nqueens/text.hpp>

#include <string>

namespace nqueens::detail {

inline std::string printed(const board& queens) { return to_string(queens); }
inline std::string printed(const puzzle& problem) { return to_grid(problem); }

inline std::string printed(square at) {
    return '(' + std::to_string(at.row) + ", " + std::to_string(at.column) + ')';
}

template <class T>
concept printable = requires(const T& shown) { detail::printed(shown); };

}  // namespace nqueens::detail
