#pragma once

#include <nqueens/square.hpp>

#include "search/lines/free_squares.hpp"
#include "search/remainder.hpp"
#include "search/step_meter.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace nqueens::detail {

/// The free squares of a board of any size, listed along each of the four lines through them.
///
/// A line keeps its squares in one stretch of an array, the live ones first. Removing a square swaps
/// it behind them, so putting squares back, in reverse order, is only a matter of counting up again.
/// Knuth calls this "dancing cells".
///
///     members_:  ... | 7  2  9 ¦ 4  5 | ...      one line, of size 3
///                      live      removed
class listed_squares final : public free_squares {
public:
    /// A square's row, column and two diagonals. Ids go to the rows first, and to the diagonals last.
    using four_lines = std::array<id, 4>;
    static constexpr std::size_t row = 0;
    static constexpr std::size_t column = 1;

    listed_squares(const remainder& start, step_meter& meter);

    [[nodiscard]] std::size_t line_limit() const noexcept override { return unfilled_.size(); }
    [[nodiscard]] std::span<const square> queens() const noexcept override { return queens_; }
    [[nodiscard]] square square_of(id cell) const noexcept override { return squares_[cell]; }
    [[nodiscard]] std::optional<id> cell_at(square wanted) const override;
    std::span<const open_line> open_lines() override;
    std::span<const crossing> squares_on(id line) override;
    std::optional<id> place_forced() override;
    void choose(id cell) override;
    bool reject_last_choice() override;
    void keep_choices() noexcept override { choices_.clear(); }
    void restart() override;

    // For the beliefs, which look at the diagonals too.

    [[nodiscard]] std::size_t cell_count() const noexcept { return cells_.size(); }
    [[nodiscard]] std::size_t line_count() const noexcept { return sizes_.size(); }
    [[nodiscard]] std::size_t open_rows() const noexcept { return open_count_ / 2; }
    [[nodiscard]] const four_lines& lines_through(id cell) const noexcept { return cells_[cell].lines; }
    [[nodiscard]] std::uint32_t size(id line) const noexcept { return sizes_[line]; }

    [[nodiscard]] std::span<const id> on(id line) const noexcept {
        return {members_.data() + starts_[line], sizes_[line]};
    }

    [[nodiscard]] bool is_free(id cell) const noexcept {
        const id line = cells_[cell].lines[row];
        return cells_[cell].places[row] < starts_[line] + sizes_[line];
    }

private:
    struct cell_links {
        four_lines lines;
        std::array<std::uint32_t, 4> places;  // In `members_`.
    };

    struct choice {
        id cell;
        std::size_t removed_count;
        std::size_t queen_count;
    };

    [[nodiscard]] bool is_open(id line) const noexcept { return places_[line] < open_count_; }
    void list_members(std::size_t line_count);
    void place(id cell);
    void rule_out(id cell) noexcept;  // Until the last choice is rejected.
    void close(id line) noexcept;
    void go_back(std::size_t removed_count, std::size_t queen_count) noexcept;

    step_meter* meter_;
    std::vector<square> squares_;
    std::vector<cell_links> cells_;
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> sizes_;
    std::vector<id> members_;
    std::vector<id> removed_;
    std::size_t removed_count_ = 0;

    std::vector<id> unfilled_;  // The rows and columns, the open ones first.
    std::vector<std::uint32_t> places_;
    std::size_t open_count_;

    std::vector<id> forced_;  // Lines that were just left with one square.
    std::size_t forced_count_ = 0;
    std::optional<id> emptied_;  // An open line that was just left with none. Removing squares stops there.

    std::vector<square> queens_;
    std::vector<choice> choices_;
    std::vector<open_line> open_lines_;
    std::vector<crossing> crossings_;
};

}  // namespace nqueens::detail
