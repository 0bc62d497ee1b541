#pragma once

#include <nqueens/board.hpp>
#include <nqueens/generator.hpp>

#include "model/board_editor.hpp"
#include "search/rows/batch_size.hpp"
#include "search/rows/kernel.hpp"
#include "search/rows/open_rows.hpp"
#include "search/rows/path.hpp"
#include "search/rows/pool_stack.hpp"
#include "search/rows/subtree_walk.hpp"
#include "search/step_meter.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace nqueens::detail {

/// The kernel finds boards in no useful order. So a plain search cuts the tree into subtrees, and the
/// kernel finishes a batch of them at once. Every board of a batch comes before those of the next.
class batch_search {
public:
    /// For trees of at most as many open rows as these.
    batch_search(const open_rows& rows, const kernel& chosen, step_meter& meter);

    /// Starts on a tree, which must have an open row.
    void start(const open_rows& rows);

    /// Leaves out a solution, and goes on outward from it instead of from the left.
    void skip(const board& solution) noexcept { walk_.skip(solution); }

    /// The walk has passed exactly the boards of the batches so far.
    [[nodiscard]] const subtree_walk& walk() const noexcept { return walk_; }

    /// Searches for a millisecond at most. False when the tree is used up.
    bool advance();

    /// How many the last advance found.
    [[nodiscard]] std::size_t size() const noexcept { return paths_.size(); }
    void sort_batch();

    /// Writes each board of the batch over the last.
    generator<board> boards(board_editor& queens);

private:
    /// Where boards are sparse: counting ahead, to find the next batch that is worth listing.
    struct scout {
        batch_size size;
        subtree_walk walk;
        std::uint64_t batch_steps = 0;
        bool is_draining = false;
    };

    [[nodiscard]] std::size_t slot_of(std::size_t level) const noexcept { return last_level_ - 1 - level; }

    [[nodiscard]] std::size_t level_with(std::size_t rows_left) const noexcept {
        return rows_.size() - std::min(rows_.size(), rows_left);
    }

    void fill_pools(subtree_walk& walk, const batch_size& size);
    void list_batch();
    void scout_ahead(scout& ahead);
    int write_rows_above_paths(const subtree& origin, board_editor& queens) const noexcept;

    step_meter* meter_;
    std::unique_ptr<pool_stack> pools_;
    std::size_t max_listed_rows_;  // The height of the tallest subtree whose paths the kernel can carry.
    batch_size size_;

    open_rows rows_;
    std::size_t last_level_ = 0;
    int sum_of_free_columns_ = 0;
    std::array<row_plan, row_mask_width> plans_;
    std::array<std::uint8_t, path::slots + 1> slot_rows_{};  // And the last row.
    subtree_walk walk_;
    std::optional<scout> scout_;
    std::uint64_t steps_until_scouting_ = 0;

    std::vector<subtree> subtrees_;
    std::vector<path> paths_;
    std::vector<path> spare_paths_;
    std::size_t batch_rows_ = 0;
};

}  // namespace nqueens::detail
