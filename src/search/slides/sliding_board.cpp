#include "search/slides/sliding_board.hpp"

#include "model/givens.hpp"

#include <algorithm>
#include <numeric>

namespace nqueens::detail {
namespace {

/// A move is undone after this many slides, because on some shapes the hole can wander off and hardly ever
/// become free. A move and its reverse are equally long, so the limit adds no bias.
constexpr std::size_t most_slides = 256;

/// The sweeps of a large empty board. After one, the share of the queens in the middle ninth of n = 1,000 is
/// already within sampling error of its limit, at 1,000 draws.
constexpr double least_sweeps = 3;

/// The formula below would give more to a puzzle with very few open rows, which is better listed.
constexpr double most_sliding_sweeps = 256;

/// On a board with fewer open rows than this, a hole has few slides to choose from, and most slides only undo
/// the one before. This gives n = 16 its 19 sweeps. With 4, its bias shows at 100,000 draws.
constexpr double rows_for_easy_slides = 64;

/// Given queens and blocked squares leave fewer slides, so a puzzle gets this many times the sweeps of an
/// empty board, divided by the share of its squares that are not blocked.
constexpr double sweeps_for_a_puzzle = 4;

/// That share counts as at least this, because further moves do little for a puzzle that is so tight.
constexpr double least_unblocked_share = 1.0 / 8;

/// A board with more open rows than this is mixed in groups of rows, which stay in the cache. Without groups,
/// n = 2,000,000 takes 2.5 times as long.
constexpr std::size_t most_rows_at_once = 32'768;
constexpr std::size_t rows_per_group = 512;

/// What drawing a line and testing one of its squares cost on the step meter.
constexpr std::uint64_t steps_per_drawn_line = 8;

}  // namespace

sliding_board::sliding_board(const puzzle& problem, std::uint64_t seed, step_meter& meter)
    : problem_(&problem),
      meter_(&meter),
      random_(seed),
      size_(problem.size()),
      open_rows_(size_),
      crossings_(2 * open_rows_.size()),
      diagonals_(size_) {
    std::iota(open_rows_.begin(), open_rows_.end(), 0);
    hold_still(problem.queens());
}

void sliding_board::hold_still(std::span<const square> queens) {
    std::vector<bool> is_held(size_);
    for (const square queen : queens) is_held[queen.row] = true;
    std::erase_if(open_rows_, [&](int row) { return is_held[row]; });
}

// The number must not depend on the board that is mixed, or some boards would be left more often than
// reached.
std::size_t sliding_board::enough_sweeps() const noexcept {
    if (open_rows_.empty()) return 0;
    const double shortage = rows_for_easy_slides / static_cast<double>(open_rows_.size());
    double sweeps = least_sweeps + shortage * shortage;
    if (!is_empty_board(*problem_)) {
        const double unblocked = 1 - static_cast<double>(problem_->blocked().size()) / size_ / size_;
        sweeps *= sweeps_for_a_puzzle / std::max(unblocked, least_unblocked_share);
    }
    return static_cast<std::size_t>(std::min(sweeps, most_sliding_sweeps));
}

void sliding_board::mix(board_editor& solution, std::size_t sweeps) {
    diagonals_.clear();
    for (int row = 0; row < size_; ++row) {
        meter_->add(steps_per_drawn_line);
        put({row, solution.current()[row]});
    }
    if (open_rows_.size() <= most_rows_at_once) {
        mix_group(0, 1, sweeps);
    } else {
        for (std::size_t sweep = 0; sweep < sweeps; ++sweep) {
            const std::size_t groups = open_rows_.size() / rows_per_group + sweep;  // Others in each sweep.
            for (std::size_t group = 0; group < groups; ++group) mix_group(group, groups, 1);
        }
    }
    std::copy_n(crossings_.begin(), size_, solution.columns().begin());
}

/// Moves only the queens of some evenly spaced open rows. They keep their set of columns.
void sliding_board::mix_group(std::size_t first, std::size_t spacing, std::size_t sweeps) {
    lines_.clear();
    for (std::size_t index = first; index < open_rows_.size(); index += spacing) {
        lines_.push_back(open_rows_[index]);
        lines_.push_back(size_ + crossings_[open_rows_[index]]);
    }
    drawn_left_ = 0;
    for (std::size_t moves = sweeps * lines_.size() / 2; moves > 0; --moves) move();
}

inline void sliding_board::move() {
    // 1. Most moves end at their first line. To draw another would favour the boards that allow many slides.
    square hole = queen_on(random_line());
    line along = random_line();
    if (!is_free(level_with(hole, along))) return;

    // 2. Lift the queen, and slide others until the hole is free.
    diagonals_.remove(hole);
    for (slides_.clear(); slides_.size() < most_slides;) {
        slide(along, hole);
        if (is_free(hole)) {
            put(hole);
            return;
        }
        slides_.push_back(along);
        along = random_line();
        while (!is_free(level_with(hole, along))) along = random_line();
    }

    // 3. If that takes too long, slide them all back.
    for (; !slides_.empty(); slides_.pop_back()) slide(slides_.back(), hole);
    put(hole);
}

/// The hole moves as far as the queen does, in the opposite direction.
inline void sliding_board::slide(line along, square& hole) {
    const square from = queen_on(along);
    const square to = level_with(hole, along);
    diagonals_.remove(from);
    put(to);
    hole = {hole.row + from.row - to.row, hole.column + from.column - to.column};
}

inline void sliding_board::put(square queen) {
    crossings_[queen.row] = queen.column;
    crossings_[size_ + queen.column] = queen.row;
    diagonals_.add(queen);
}

inline sliding_board::line sliding_board::random_line() {
    if (drawn_left_ == 0) [[unlikely]]
        draw_lines();
    return drawn_[--drawn_left_];
}

void sliding_board::draw_lines() {
    meter_->add(steps_per_drawn_line * drawn_.size());
    for (line& each : drawn_) each = lines_[random_.below(lines_.size())];
    drawn_left_ = drawn_.size();
}

/// The square of a row that is in the other square's column, or of a column that is in its row. Rows and
/// columns come at random, so a branch here would make the moves take half as long again.
inline square sliding_board::level_with(square other, line along) const noexcept {
    const int if_row = along < size_ ? ~0 : 0;
    return {(if_row & along) | (~if_row & other.row), (if_row & other.column) | (~if_row & (along - size_))};
}

inline square sliding_board::queen_on(line along) const noexcept {
    return level_with({crossings_[along], crossings_[along]}, along);
}

inline bool sliding_board::is_free(square at) const noexcept {
    return !diagonals_.attack(at) && (problem_->blocked().empty() || !problem_->is_blocked(at));
}

}  // namespace nqueens::detail
