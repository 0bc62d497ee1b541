#pragma once

#include "read/text_input.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace nqueens::testing {

/// The text as an input named "file", arriving at most `chunk` bytes at a time. The text must outlive it.
inline cli::text_input input_of(std::string_view text, std::size_t chunk = SIZE_MAX) {
    return {"file", [text, chunk](std::span<char> buffer) mutable {
                const std::size_t count = text.copy(buffer.data(), std::min(buffer.size(), chunk));
                text.remove_prefix(count);
                return count;
            }};
}

}  // namespace nqueens::testing
