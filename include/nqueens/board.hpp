#pragma once

#include <nqueens/config.hpp>
#include <nqueens/square.hpp>

#include <cassert>
#include <compare>
#include <concepts>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

namespace nqueens {
namespace detail {
class board_editor;
}

/// One queen in each row, as the list of their columns. It need not be a solution.
class NQUEENS_CONTAINER_ABI board {
public:
    using value_type = int;
    using const_iterator = std::vector<int>::const_iterator;
    using iterator = const_iterator;

    /// The board of size 0.
    board() = default;

    /// Throws std::out_of_range for a column off the board, std::invalid_argument above `max_size`.
    NQUEENS_API explicit board(std::vector<int> columns);
    board(std::initializer_list<int> columns) : board(std::vector<int>(columns)) {}

    [[nodiscard]] std::size_t size() const noexcept { return columns_.size(); }
    [[nodiscard]] bool empty() const noexcept { return columns_.empty(); }

    /// The column of the queen in `row`, which must be on the board.
    template <std::integral Row>
    [[nodiscard]] int operator[](Row row) const noexcept {
        assert(static_cast<std::size_t>(row) < size());
        return columns_[static_cast<std::size_t>(row)];
    }

    [[nodiscard]] const_iterator begin() const noexcept { return columns_.begin(); }
    [[nodiscard]] const_iterator end() const noexcept { return columns_.end(); }

    /// Dictionary order of the columns.
    friend std::strong_ordering operator<=>(const board& a, const board& b) noexcept {
        // libc++ 16 has no <=> for vectors.
        for (std::size_t row = 0; row < a.size() && row < b.size(); ++row) {
            if (a[row] != b[row]) return a[row] <=> b[row];
        }
        return a.size() <=> b.size();
    }
    friend bool operator==(const board& a, const board& b) noexcept { return a.columns_ == b.columns_; }

private:
    friend detail::board_editor;

    std::vector<int> columns_;
};

/// Whether no queen attacks another. Takes O(n).
NQUEENS_API [[nodiscard]] bool is_solution(const board& queens);

/// The first attack from the top, upper queen first: the first queen that one above attacks, and
/// the topmost of its attackers. Takes O(n).
NQUEENS_API [[nodiscard]] std::optional<std::pair<square, square>> find_attack(const board& queens);

}  // namespace nqueens

template <>
struct std::hash<nqueens::board> {
    NQUEENS_API std::size_t operator()(const nqueens::board& queens) const noexcept;
};
