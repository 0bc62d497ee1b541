#include "search/lines/listed_squares.hpp"

#include <nqueens/detail/square_set.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

namespace nqueens::detail {
namespace {

constexpr std::uint64_t steps_per_listed_square = 16;  // In each of three passes.
constexpr std::uint64_t steps_per_removal = 20;
constexpr std::uint64_t steps_per_open_line = 3;

}  // namespace

listed_squares::listed_squares(const remainder& start, step_meter& meter)
    : meter_(&meter),
      unfilled_(2 * start.rows.size()),
      places_(unfilled_.size()),
      open_count_(unfilled_.size()),
      forced_(unfilled_.size() + 1),
      open_lines_(unfilled_.size()),
      crossings_(start.rows.size()) {
    // Only the diagonals that hold a free square get a line. The set numbers them as they come.
    square_set diagonals;
    const auto open = static_cast<id>(start.rows.size());
    const auto diagonal = [&](int slope, square at) {
        return 2 * open + diagonals.insert({slope, at.column + slope * at.row});
    };
    // Fresh memory is slow enough to meter, so the large arrays grow a little at a time.
    squares_.reserve(start.squares.size());
    cells_.reserve(start.squares.size());
    removed_.reserve(start.squares.size());
    for (id r = 0, c = 0; const square at : start.squares) {
        meter.add(steps_per_listed_square);
        squares_.push_back(at);
        removed_.push_back(0);
        for (; start.rows[r] != at.row; c = 0) ++r;
        while (start.columns[c] != at.column) ++c;
        cells_.push_back({{r, open + c, diagonal(+1, at), diagonal(-1, at)}, {}});
    }
    list_members(unfilled_.size() + diagonals.squares().size());
    std::iota(unfilled_.begin(), unfilled_.end(), 0U);
    std::iota(places_.begin(), places_.end(), 0U);
    queens_.reserve(open);
    choices_.reserve(open);
    restart();
}

void listed_squares::list_members(std::size_t line_count) {
    sizes_.assign(line_count, 0);
    for (cell_links& cell : cells_) {
        meter_->add(steps_per_listed_square);
        for (std::size_t direction = 0; direction < cell.lines.size(); ++direction)
            cell.places[direction] = sizes_[cell.lines[direction]]++;
    }
    starts_.resize(line_count);
    std::exclusive_scan(sizes_.begin(), sizes_.end(), starts_.begin(), 0U);
    members_.reserve(four_lines{}.size() * cells_.size());
    for (const std::uint32_t size : sizes_) {
        meter_->add(size);
        members_.resize(members_.size() + size);
    }
    for (id index = 0; cell_links & cell : cells_) {
        meter_->add(steps_per_listed_square);
        for (std::size_t direction = 0; direction < cell.lines.size(); ++direction) {
            cell.places[direction] += starts_[cell.lines[direction]];
            members_[cell.places[direction]] = index;
        }
        ++index;
    }
}

std::optional<free_squares::id> listed_squares::cell_at(square wanted) const {
    const auto found = std::ranges::lower_bound(squares_, wanted);
    const auto cell = static_cast<id>(found - squares_.begin());
    return found != squares_.end() && *found == wanted && is_free(cell) ? std::optional(cell) : std::nullopt;
}

std::span<const free_squares::open_line> listed_squares::open_lines() {
    meter_->add(steps_per_open_line * open_count_);
    const std::span open = std::span(open_lines_).first(open_count_);
    for (std::size_t place = 0; place < open.size(); ++place)
        open[place] = {unfilled_[place], sizes_[unfilled_[place]]};
    return open;
}

std::span<const free_squares::crossing> listed_squares::squares_on(id line) {
    const bool is_row = line < unfilled_.size() / 2;
    std::ranges::transform(on(line), crossings_.begin(), [&](id cell) {
        const auto [own_row, own_column, rising, falling] = cells_[cell].lines;
        return crossing{cell, is_row ? own_column : own_row, sizes_[rising] + sizes_[falling]};
    });
    return std::span(crossings_).first(sizes_[line]);
}

std::optional<free_squares::id> listed_squares::place_forced() {
    while (!emptied_ && forced_count_ > 0) {
        if (const id line = forced_[--forced_count_]; is_open(line)) place(on(line).front());
    }
    return emptied_;
}

void listed_squares::choose(id cell) {
    choices_.push_back({cell, removed_count_, queens_.size()});
    place(cell);
}

bool listed_squares::reject_last_choice() {
    if (choices_.empty()) return false;
    const choice last = choices_.back();
    choices_.pop_back();
    go_back(last.removed_count, last.queen_count);
    rule_out(last.cell);
    return true;
}

void listed_squares::restart() {
    meter_->add(removed_count_);
    choices_.clear();
    go_back(0, 0);
    for (id line = 0; line < unfilled_.size(); ++line) {
        if (sizes_[line] == 0) emptied_ = line;
        if (sizes_[line] == 1) forced_[forced_count_++] = line;
    }
}

void listed_squares::place(id cell) {
    const std::size_t removed_before = removed_count_;
    queens_.push_back(squares_[cell]);
    const four_lines lines = lines_through(cell);
    close(lines[row]);
    close(lines[column]);
    for (const id line : lines) {
        while (sizes_[line] > 0 && !emptied_) rule_out(on(line).back());
    }
    meter_->add((removed_count_ - removed_before + 2) * steps_per_removal);
}

void listed_squares::rule_out(id cell) noexcept {
    const cell_links links = cells_[cell];
    for (std::size_t direction = 0; direction < links.lines.size(); ++direction) {
        const id line = links.lines[direction];
        const std::uint32_t last = starts_[line] + --sizes_[line];
        const id moved = members_[last];
        members_[links.places[direction]] = moved;
        members_[last] = cell;
        cells_[moved].places[direction] = links.places[direction];
        cells_[cell].places[direction] = last;
    }
    removed_[removed_count_++] = cell;
    for (const id line : {links.lines[row], links.lines[column]}) {
        // Which lines are open or forced cannot be predicted, so neither is a branch.
        const std::uint32_t left = sizes_[line] + (is_open(line) ? 0 : 2);
        forced_[forced_count_] = line;
        forced_count_ += left == 1 ? 1 : 0;
        if (left == 0) emptied_ = line;
    }
}

void listed_squares::close(id line) noexcept {
    const std::uint32_t place = places_[line];
    const id moved = unfilled_[--open_count_];
    std::swap(unfilled_[place], unfilled_[open_count_]);
    std::swap(places_[line], places_[moved]);
}

void listed_squares::go_back(std::size_t removed_count, std::size_t queen_count) noexcept {
    for (const id cell : std::span(removed_).subspan(removed_count, removed_count_ - removed_count)) {
        for (const id line : cells_[cell].lines) ++sizes_[line];
    }
    removed_count_ = removed_count;
    queens_.erase(queens_.begin() + static_cast<std::ptrdiff_t>(queen_count), queens_.end());
    open_count_ = unfilled_.size() - 2 * queen_count;
    forced_count_ = 0;
    emptied_.reset();
}

}  // namespace nqueens::detail
