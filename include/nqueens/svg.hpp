#pragma once

// Both functions throw std::invalid_argument for a size above `max_svg_size`.

#include <nqueens/board.hpp>
#include <nqueens/config.hpp>
#include <nqueens/puzzle.hpp>

#include <span>
#include <string>

namespace nqueens {

/// A picture of the board, as an SVG document that needs no font.
NQUEENS_API [[nodiscard]] std::string to_svg(const board& queens);

/// One picture of all the boards, each on the puzzle's given and blocked squares; without boards, of the
/// puzzle alone. Throws std::invalid_argument for a board of another size.
NQUEENS_API [[nodiscard]] std::string to_svg_sheet(const puzzle& problem, std::span<const board> boards = {});

}  // namespace nqueens
