#pragma once

// A source file for each format. Its `read_` function hands every layout in the input to the sink,
// or fails with the line and the cause. Its `looks_like_` function judges one line, which may be cut short.

#include "read/layout.hpp"
#include "read/text_input.hpp"

#include <cstdint>
#include <span>
#include <string_view>

namespace nqueens::cli {

void read_grids(text_input& input, const layout_sink& sink);

void read_fen(text_input& input, const layout_sink& sink);
bool looks_like_fen(std::string_view line);

void read_parameters(text_input& input, const layout_sink& sink);
bool looks_like_parameters(std::string_view line);

void read_json(text_input& input, const layout_sink& sink);
bool looks_like_json(std::string_view line);

void read_column_lists(text_input& input, const layout_sink& sink);
bool looks_like_column_list(std::string_view line);

/// One column list, which counts from 1 if it holds n and no 0.
layout column_list_layout(const text_input& input, std::size_t line, std::span<const std::int64_t> columns);

void read_algebraic(text_input& input, const layout_sink& sink);
bool looks_like_algebraic(std::string_view line);

}  // namespace nqueens::cli
