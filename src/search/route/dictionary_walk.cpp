// Dictionary order at any size, from any board. The searches of dictionary.cpp hold all the free squares for
// each row that they descend, which only the last rows of a large board can afford. So the rows above those
// are filled here, by the textbook search on a position.

#include "search/route/recipes.hpp"
#include "search/route/route.hpp"
#include "search/tuning.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace nqueens::detail {
namespace {

/// Fills the open rows of a position from the top, and keeps its place among the boards.
class dictionary_walk {
public:
    dictionary_walk(position& at, board_editor& queens, step_meter& meter)
        : at_(&at), queens_(&queens), meter_(&meter), size_(at.problem().size()), fixed_(at.placed_count()) {
        find_open_row();
    }

    /// Whether no board below the queens so far has been passed.
    [[nodiscard]] bool is_at_new_subtree() const noexcept { return column_ == 0 && !is_subtree_done_; }

    void pass_subtree() noexcept { is_subtree_done_ = true; }

    /// Goes down along this board, and passes the boards before it. Returns true if it stops only because so
    /// few rows are left, which may then hold boards on both sides of it.
    bool follow(const board& last, std::size_t rows_to_leave) {
        for (int row = 0; row < size_; ++row) {
            if (at_->open_count() <= rows_to_leave) return true;
            meter_->add(steps_per_probe);
            if (row == row_) {
                column_ = last[row] + 1;
                if (!at_->is_free({row, last[row]})) return false;
                go_down({row, last[row]});
            } else if (const int given = queens_->current()[row]; given != last[row]) {
                is_subtree_done_ = given < last[row];
                return false;
            }
        }
        return true;
    }

    /// Places the next queen in dictionary order, going up as far as that needs. False at the end.
    bool advance() {
        std::optional<square> next = next_square();
        for (; !next; next = next_square()) {
            if (at_->placed_count() == fixed_) return false;
            const square queen = at_->take_back();
            row_ = queen.row;
            column_ = queen.column + 1;
            is_subtree_done_ = false;
        }
        go_down(*next);
        return true;
    }

private:
    [[nodiscard]] std::optional<square> next_square() const {
        if (is_subtree_done_) return std::nullopt;
        meter_->add(steps_per_probe * at_->open_count());
        int least = size_;
        for (const int column : at_->open_columns()) {
            if (column >= column_ && column < least && at_->is_free({row_, column})) least = column;
        }
        return least < size_ ? std::optional(square{row_, least}) : std::nullopt;
    }

    void go_down(square queen) {
        meter_->add(steps_per_placement);
        at_->place(queen);
        queens_->place(queen);
        column_ = 0;
        find_open_row();
    }

    void find_open_row() noexcept {
        while (row_ < size_ && !at_->is_open_row(row_)) ++row_;
    }

    position* at_;
    board_editor* queens_;
    step_meter* meter_;
    int size_;
    std::size_t fixed_;  // The queens that were placed before the walk.
    int row_ = 0;        // The topmost open row.
    int column_ = 0;     // The first column of that row that has not been passed.
    bool is_subtree_done_ = false;
};

/// Any solution that contains the queens of the position.
std::optional<board> completion_of(const position& at, step_meter& meter) {
    puzzle narrowed = at.problem();
    meter.add(steps_per_probe * narrowed.blocked().size());
    for (std::size_t index = 0; index < at.placed_count(); ++index) {
        meter.add(steps_per_placement);
        narrowed.place(at.placed(index));
    }
    return route(narrowed, meter).easy_solution();
}

bool contains_queens_of(const position& at, const board& solution) {
    for (std::size_t index = 0; index < at.placed_count(); ++index) {
        if (const square queen = at.placed(index); solution[queen.row] != queen.column) return false;
    }
    return true;
}

}  // namespace

search all_sorted_from(position& at, const std::optional<board>& after, board_editor& queens, row_space rows,
                       allowance& head_start, step_meter& meter) {
    const auto subtree = [&] {
        return all_sorted({queens, remainder::of(at, meter), meter}, rows, head_start);
    };
    dictionary_walk walk(at, queens, meter);

    // 1. Go down to the last board. The few boards that share all but its last rows are listed and compared.
    if (after && walk.follow(*after, tuned::rows_to_list_again)) {
        search later = only([&](const board& found) { return found > *after; }, subtree());
        co_yield elements_of(std::move(later));
        walk.pass_subtree();
    }

    // 2. List each later subtree that is small enough to hold. Enter a larger one only if it has a solution.
    std::optional<board> known;
    for (bool has_more = walk.is_at_new_subtree() || walk.advance(); has_more; has_more = walk.advance()) {
        if (at.open_count() <= tuned::greedy_window) {
            co_yield elements_of(subtree());
            walk.pass_subtree();
        } else if (!known || !contains_queens_of(at, *known)) {
            std::optional<board> found = completion_of(at, meter);
            if (found) {
                known = std::move(found);
            } else {
                walk.pass_subtree();
            }
        }
    }
}

}  // namespace nqueens::detail
