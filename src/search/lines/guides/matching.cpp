// Bipartite matching by augmenting paths, one row at a time. The graph is never built: a scan tests
// only the columns that the search has not reached, and that list shrinks fast on a loose board.

#include "search/lines/guides/matching.hpp"

#include "model/random.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace nqueens::detail {
namespace {

class rook_matching {
public:
    rook_matching(const position& start, step_meter& meter)
        : start_(&start),
          meter_(&meter),
          spare_columns_(start.open_columns().begin(), start.open_columns().end()) {
        rooks_.reserve(start.open_count());
    }

    /// Adds a rook in `row`, moving others aside as needed. False if no moves make room.
    bool add_row(int row) {
        // The first rooks in `rooks_` are those reached so far, breadth first. Each has its finder:
        // the rook that could take its column if it moved away.
        rooks_.push_back({row, no_column});
        std::swap(rooks_.front(), rooks_.back());
        finders_.assign(1, 0);
        for (std::size_t mover = 0; mover < finders_.size(); ++mover) {
            if (const auto column = take_spare_column(rooks_[mover].row)) {
                shift_rooks(mover, *column);
                return true;
            }
            reach_from(mover);
        }
        return false;
    }

private:
    static constexpr int no_column = -1;

    bool is_free(square at) {
        meter_->add(steps_per_probe);
        return start_->is_free(at);
    }

    // A random start keeps the columns that few rows can use from piling up in front of every scan.
    std::optional<int> take_spare_column(int row) {
        const std::size_t count = spare_columns_.size();
        const std::size_t start = random_.below(count);
        for (std::size_t tried = 0; tried < count; ++tried) {
            int& column = spare_columns_[(start + tried) % count];
            if (!is_free({row, column})) continue;
            const int taken = std::exchange(column, spare_columns_.back());
            spare_columns_.pop_back();
            return taken;
        }
        return std::nullopt;
    }

    void reach_from(std::size_t mover) {
        for (std::size_t other = finders_.size(); other < rooks_.size(); ++other) {
            if (!is_free({rooks_[mover].row, rooks_[other].column})) continue;
            std::swap(rooks_[finders_.size()], rooks_[other]);
            finders_.push_back(mover);
        }
    }

    void shift_rooks(std::size_t mover, int column) {
        for (; column != no_column; mover = finders_[mover]) std::swap(column, rooks_[mover].column);
    }

    const position* start_;
    step_meter* meter_;
    std::vector<int> spare_columns_;
    std::vector<square> rooks_;
    std::vector<std::size_t> finders_;
    random_source random_{0};
};

}  // namespace

bool rooks_fit(const position& start, step_meter& meter) {
    rook_matching matching(start, meter);
    return std::ranges::all_of(start.open_rows(), [&](int row) { return matching.add_row(row); });
}

}  // namespace nqueens::detail
