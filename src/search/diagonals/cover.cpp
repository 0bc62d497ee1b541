#include "search/diagonals/cover.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace nqueens::detail {
namespace {

constexpr std::uint64_t steps_to_number_a_line = 5;
constexpr std::uint64_t steps_to_shuffle_a_square = 5;
constexpr std::uint64_t steps_to_tally_a_square = 6;
constexpr std::uint64_t steps_to_renumber_a_square = 3;

int coordinate_of(square at, std::size_t direction) {
    return std::array{at.row, at.column, at.row + at.column, at.row - at.column}[direction];
}

}  // namespace

cover::cover(const remainder& start, random_source& random, step_meter& work)
    : squares(start.squares.size()), meter(&work) {
    // 1. Number the lines: every open row and column, and the diagonals that have a free square.
    for (std::size_t direction = 0; direction < directions; ++direction) {
        std::unordered_map<int, id> ids;
        const auto id_of = [&](int coordinate) {
            const auto [entry, is_new] = ids.try_emplace(coordinate, static_cast<id>(coordinates.size()));
            if (is_new) coordinates.push_back(coordinate);
            return entry->second;
        };
        if (direction == row) std::ranges::for_each(start.rows, id_of);
        if (direction == column) std::ranges::for_each(start.columns, id_of);
        for (std::size_t index = 0; index < squares.size(); ++index) {
            meter->add(steps_to_number_a_line);
            squares[index][direction] = id_of(coordinate_of(start.squares[index], direction));
        }
        starts[direction + 1] = static_cast<id>(coordinates.size());
    }
    needs.assign(starts[rising], need::required);
    needs.resize(line_count(), need::optional);
    weights.resize(line_count());
    earlier_weights.resize(line_count());

    // 2. Shuffle the squares. A pass that adds to each square's lines is faster if neighbours share no line.
    for (std::size_t left = squares.size(); left > 1; --left) {
        meter->add(steps_to_shuffle_a_square);
        std::swap(squares[left - 1], squares[random.below(left)]);
    }
    propagate();
}

std::vector<cover::id> cover::optional_lines(std::size_t direction) const {
    std::vector<id> lines;
    for (id line = starts[direction]; line < starts[direction + 1]; ++line) {
        if (needs[line] == need::optional) lines.push_back(line);
    }
    return lines;
}

void cover::place(const four_lines& lines) {
    for (const id line : lines) needs[line] = need::closed;
    queens.push_back({coordinates[lines[row]], coordinates[lines[column]]});
}

void cover::propagate() {
    while (!is_dead_end && place_forced()) continue;
    if (!is_dead_end) drop_closed_lines();
}

bool cover::is_free(const four_lines& lines) const noexcept {
    return std::min({needs[lines[0]], needs[lines[1]], needs[lines[2]], needs[lines[3]]}) != need::closed;
}

/// Returns whether it has placed a queen, which may force more.
bool cover::place_forced() {
    // 1. Keep the free squares.
    meter_pass(steps_to_tally_a_square);
    std::size_t kept = 0;
    for (const four_lines lines : squares) {
        squares[kept] = lines;
        kept += is_free(lines) ? 1 : 0;
    }
    squares.resize(kept);

    // 2. Count them along each line.
    struct tally {
        std::uint32_t count = 0;
        std::uint32_t last = 0;
    };
    std::vector<tally> tallies(line_count());
    for (std::uint32_t index = 0; index < kept; ++index) {
        for (const id line : squares[index]) tallies[line] = {tallies[line].count + 1, index};
    }

    // 3. A required line with one square gets its queen there. With none, it is a dead end.
    const std::size_t queens_before = queens.size();
    for (id line = 0; line < line_count(); ++line) {
        const auto [count, last] = tallies[line];
        if (count > 1) continue;
        if (needs[line] != need::required) {
            if (count == 0) needs[line] = need::closed;
        } else if (count == 1 && is_free(squares[last])) {
            place(squares[last]);
        } else {
            is_dead_end = true;
            return false;
        }
    }
    return queens.size() > queens_before;
}

void cover::drop_closed_lines() {
    meter_pass(steps_to_renumber_a_square);
    std::vector<id> new_ids(line_count());
    id kept = 0;
    id line = 0;
    for (id& end : starts) {
        for (; line < end; ++line) {
            new_ids[line] = kept;
            needs[kept] = needs[line];
            coordinates[kept] = coordinates[line];
            weights[kept] = weights[line];
            earlier_weights[kept] = earlier_weights[line];
            kept += needs[line] != need::closed ? 1 : 0;
        }
        end = kept;
    }
    needs.resize(kept);
    coordinates.resize(kept);
    weights.resize(kept);
    earlier_weights.resize(kept);
    for (four_lines& lines : squares) {
        for (id& each : lines) each = new_ids[each];
    }
}

}  // namespace nqueens::detail
