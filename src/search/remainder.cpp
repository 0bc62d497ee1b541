#include "search/remainder.hpp"

#include "model/attacked_lines.hpp"

#include <algorithm>
#include <cstdint>

namespace nqueens::detail {
namespace {

std::vector<int> sorted(std::span<const int> lines) {
    std::vector<int> copy(lines.rbegin(), lines.rend());  // A fresh position has them backwards.
    std::ranges::sort(copy);
    return copy;
}

/// Stops short once there are more squares than the limit.
remainder up_to(std::size_t limit, const position& from, step_meter& meter) {
    remainder rest{from.problem().size(), sorted(from.open_rows()), sorted(from.open_columns()), {}};
    rest.squares.reserve(std::min(from.open_count() * from.open_count(), remainder::rows_that_fit));
    for (const int row : rest.rows) {
        meter.add(steps_per_probe * rest.columns.size());
        std::size_t kept = rest.squares.size();
        rest.squares.resize(kept + rest.columns.size());
        for (const int column : rest.columns) {
            rest.squares[kept] = {row, column};
            kept += from.is_free({row, column}) ? 1 : 0;
        }
        rest.squares.resize(kept);
        if (rest.squares.size() > limit) break;
    }
    return rest;
}

}  // namespace

remainder remainder::of(const position& from, step_meter& meter) { return up_to(SIZE_MAX, from, meter); }

std::optional<remainder> remainder::try_of(const position& from, step_meter& meter) {
    const std::size_t limit = rows_that_fit * rows_that_fit + from.problem().blocked().size();
    remainder rest = up_to(limit, from, meter);
    if (rest.squares.size() > limit) return std::nullopt;
    return rest;
}

remainder remainder::with(std::span<const square> queens, step_meter& meter) const {
    meter.add(squares.size());
    remainder rest = *this;
    for (const square queen : queens) {
        meter.add(steps_per_probe * rest.squares.size());
        std::erase(rest.rows, queen.row);
        std::erase(rest.columns, queen.column);
        std::erase_if(rest.squares, [&](square at) { return attack_each_other(queen, at); });
    }
    return rest;
}

std::vector<square> remainder::queens_of(const board& solution) const {
    std::vector<square> queens;
    queens.reserve(rows.size());
    for (const int row : rows) queens.push_back({row, solution[row]});
    return queens;
}

std::span<const square> remainder::top_row() const {
    return {squares.begin(), std::ranges::upper_bound(squares, rows.front(), {}, &square::row)};
}

}  // namespace nqueens::detail
