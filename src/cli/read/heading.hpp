#pragma once

// The lines above a grid. A title is skipped, so the danger is to take data for one.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace nqueens::cli {

/// The most title and size lines above a grid. A board in unknown symbols is too tall to pass as titles.
inline constexpr std::size_t max_heading_lines = 3;

struct stated_size {
    std::int64_t rows = 0;
    std::int64_t columns = 0;
};

/// What a line such as "8", "8x8", "n = 8" or "Board size: 8" states.
std::optional<stated_size> size_in(std::string_view line);

/// Whether a line with an unknown character in it was more likely meant as a row than as a title.
bool resembles_row(std::string_view line);

/// Whether the line is a board or a parameter in one of the other formats.
bool resembles_other_format(std::string_view line);

}  // namespace nqueens::cli
