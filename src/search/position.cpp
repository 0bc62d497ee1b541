#include "search/position.hpp"

#include <cassert>
#include <climits>

namespace nqueens::detail {

// The lowest line comes last, so that a search which takes the last open row works down from the top.
// The order in which the givens were listed leaves no trace here, and so none in any search.
position::line_list::line_list(const puzzle& problem, int square::* coordinate)
    : lines_(static_cast<std::size_t>(problem.size()) - problem.queens().size()),
      places_(static_cast<std::size_t>(problem.size())) {
    constexpr std::uint32_t given = UINT32_MAX;
    for (const square queen : problem.queens()) places_[queen.*coordinate] = given;
    auto place = static_cast<std::uint32_t>(lines_.size());
    for (int line = 0; line < problem.size(); ++line) {
        if (places_[line] == given) continue;
        places_[line] = --place;
        lines_[place] = line;
    }
}

void position::line_list::close(int line, std::size_t last_open) noexcept {
    // Rows mostly close in their order, and then nothing needs to move.
    std::size_t place = last_open;
    if (const int last = lines_[last_open]; last != line) {
        place = place_of(line);
        assert(place < last_open);
        lines_[place] = last;
        lines_[last_open] = line;
        places_[static_cast<std::size_t>(last)] = static_cast<std::uint32_t>(place);
    }
    places_[static_cast<std::size_t>(line)] = static_cast<std::uint32_t>(lines_.size() + place);
}

void position::line_list::reopen(std::size_t last_open) noexcept {
    const int line = lines_[last_open];
    const std::size_t place = place_of(line) - lines_.size();
    std::swap(lines_[place], lines_[last_open]);
    places_[static_cast<std::size_t>(lines_[last_open])] = static_cast<std::uint32_t>(last_open);
    places_[static_cast<std::size_t>(line)] = static_cast<std::uint32_t>(place);
}

position::position(const puzzle& problem, step_meter& meter)
    : problem_(&problem),
      rows_(problem, &square::row),
      columns_(problem, &square::column),
      attacked_(static_cast<std::size_t>(problem.size())),
      open_count_(static_cast<std::size_t>(problem.size()) - problem.queens().size()),
      open_at_start_(open_count_) {
    for (const square queen : problem.queens()) {
        meter.add(steps_per_placement);
        attacked_.add(queen);
    }
    const std::size_t all_squares = index_of({problem.size(), 0});
    if (all_squares / CHAR_BIT > problem.blocked().size_bytes()) return;
    blocked_.resize(all_squares);
    for (const square at : problem.blocked()) blocked_[index_of(at)] = true;
    meter.add(problem.blocked().size());
}

void position::place(square queen) noexcept {
    --open_count_;
    rows_.close(queen.row, open_count_);
    columns_.close(queen.column, open_count_);
    attacked_.add(queen);
}

square position::take_back() noexcept {
    assert(placed_count() > 0);
    const square queen = queen_at(open_count_);
    rows_.reopen(open_count_);
    columns_.reopen(open_count_);
    attacked_.remove(queen);
    ++open_count_;
    return queen;
}

}  // namespace nqueens::detail
