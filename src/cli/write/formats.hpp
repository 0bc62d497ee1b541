#pragma once

// The table of the formats that `list` writes.

#include <nqueens/board.hpp>

#include <array>
#include <span>
#include <string_view>

namespace nqueens::cli {

class output;

/// How each row's queen is shown in colour. Empty without colour.
using queen_marks = std::span<const std::string_view>;

struct output_format {
    std::string_view name;
    int max_size;
    void (*write)(output&, const board&, queen_marks);  ///< None for a picture.
    std::string_view before_first = {};
    std::string_view between = {};
    std::string_view after_last = {};
    std::string_view without_boards = {};
};

/// The default comes first.
extern const std::array<output_format, 6> output_formats;

}  // namespace nqueens::cli
