#include "search/rows/batch_search.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace nqueens::detail {
namespace {

/// All kernels must cut the tree into the same batches, so this depends on the board and not on the kernel.
constexpr std::size_t path_slots_for(int size) noexcept {
    return fits_narrow_lanes(size) ? path_layout<std::uint16_t>::slots : path_layout<std::uint32_t>::slots;
}

/// So many steps without a board suggest that the next is far off.
constexpr std::uint64_t barren_steps = 20'000;

}  // namespace

batch_search::batch_search(const open_rows& rows, const kernel& chosen, step_meter& meter)
    : meter_(&meter),
      pools_(pool_stack::make(chosen, rows.board_size(), rows.size(), meter)),
      max_listed_rows_(path_slots_for(rows.board_size()) + 1),
      size_(batch_size::first_rows, max_listed_rows_, 0),
      rows_(rows),
      walk_(rows) {}

void batch_search::start(const open_rows& rows) {
    pools_->clear();
    rows_ = rows;
    last_level_ = rows.size() - 1;
    slot_rows_.fill(static_cast<std::uint8_t>(rows[last_level_].row));
    for (std::size_t level = 0; level < last_level_; ++level) {
        plans_[level] = rows.plan(level);
        if (level >= level_with(max_listed_rows_))
            slot_rows_[slot_of(level)] = static_cast<std::uint8_t>(rows[level].row);
    }
    sum_of_free_columns_ = 0;
    for (row_mask left = rows.start()[field::free_columns]; left != 0;)
        sum_of_free_columns_ += column_of(pop_lowest(left));
    walk_ = subtree_walk(rows);
    scout_.reset();
    steps_until_scouting_ = barren_steps;
    paths_.clear();
}

bool batch_search::advance() {
    paths_.clear();
    if (walk_.is_finished()) return false;
    if (scout_) {
        scout_ahead(*scout_);
    } else {
        list_batch();
    }
    return true;
}

void batch_search::fill_pools(subtree_walk& walk, const batch_size& size) {
    const std::uint64_t pause_at = meter_->steps() + barren_steps;
    subtrees_.clear();
    for (subtree taken; subtrees_.size() < size.subtrees() &&
                        walk.next(level_with(size.rows()), taken, *meter_, pause_at);) {
        path start(subtrees_.size());
        for (std::size_t level = level_with(max_listed_rows_); level < taken.level; ++level)
            start.record(slot_of(level), taken.columns[level]);
        pools_->add(taken.level, taken.root, start);
        subtrees_.push_back(taken);
    }
}

void batch_search::list_batch() {
    const std::uint64_t steps_before = meter_->steps();
    fill_pools(walk_, size_);
    const std::uint64_t steps_after_walk = meter_->steps();
    pools_->list(std::span(plans_).first(last_level_), paths_);
    batch_rows_ = std::min(size_.rows(), rows_.size());
    size_.adapt(meter_->steps() - steps_after_walk, subtrees_.size());

    steps_until_scouting_ -= std::min(meter_->steps() - steps_before, steps_until_scouting_);
    if (!paths_.empty()) steps_until_scouting_ = barren_steps;
    if (steps_until_scouting_ == 0) scout_.emplace(scout{{size_.rows(), rows_.size(), barren_steps}, walk_});
}

// Counting needs no paths, so its passes are quicker and its subtrees can be taller than a path is long.
void batch_search::scout_ahead(scout& ahead) {
    if (!ahead.is_draining) fill_pools(ahead.walk, ahead.size);
    const std::uint64_t steps_before = meter_->steps();
    std::uint64_t boards_ahead = 0;
    ahead.is_draining = !pools_->count(std::span(plans_).first(last_level_), boards_ahead,
                                       steps_before + batch_size::max_steps);
    ahead.batch_steps += meter_->steps() - steps_before;
    if (boards_ahead > 0) {
        pools_->clear();
        steps_until_scouting_ = barren_steps + 2 * std::min(ahead.batch_steps, batch_size::max_steps);
        scout_.reset();
    } else if (!ahead.is_draining) {
        walk_ = ahead.walk;
        ahead.size.adapt(std::exchange(ahead.batch_steps, 0), subtrees_.size());
    }
}

void batch_search::sort_batch() { sort_paths(paths_, rows_.board_size(), batch_rows_, spare_paths_); }

generator<board> batch_search::boards(board_editor& queens) {
    // Each board is a short chain of loads that wait for each other. These copies in the frame save a link.
    int* const columns = queens.columns().data();
    const std::array slot_rows = slot_rows_;
    step_meter& meter = *meter_;

    std::size_t written_subtree = path::max_subtrees;
    int sum_of_columns = 0;
    for (const path solution : paths_) {
        if (solution.subtree() != written_subtree) {
            written_subtree = solution.subtree();
            sum_of_columns = write_rows_above_paths(subtrees_[written_subtree], queens);
        }
        solution.write(slot_rows, sum_of_columns, columns);
        co_yield queens.current();
        meter.add_board();
    }
}

/// Returns the sum of the columns that are left for the rows of a path, and the very last.
int batch_search::write_rows_above_paths(const subtree& origin, board_editor& queens) const noexcept {
    int sum = sum_of_free_columns_;
    for (std::size_t level = 0; level < level_with(max_listed_rows_); ++level) {
        queens.place({rows_[level].row, origin.columns[level]});
        sum -= origin.columns[level];
    }
    return sum;
}

}  // namespace nqueens::detail
