// This is Knuth's estimate of a search tree. A sample deals the columns at random, and puts a random queen in
// each column that the half gets. The product of the numbers of choices estimates the length of the list.

#include "counting/halves/estimate.hpp"

#include "model/random.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace nqueens::detail {
namespace {

// What one dealing of all the columns costs, in steps. On seeded puzzles with AVX2, these steps take about
// 0.6 times as long as the row search's. So a puzzle is counted by halves only if that is clearly faster,
// which allows for the row search's greater speed with AVX-512.
constexpr double steps_per_dealing = 400;
constexpr double steps_per_try = 0.4;
constexpr double steps_per_key = 1.5;
/// Times the number of pairs to the power of 3/4, since splitting the lists spares ever more of them.
constexpr double steps_to_join = 0.15;

/// The means for one half, over the dealings.
struct list_estimate {
    double length = 0;
    double tries = 0;  ///< Of a queen, in making the list.
};

list_estimate estimate_list(const split_board& board, std::size_t half, std::span<const int> columns,
                            int samples) {
    const row_mask own = board.columns_only_for(half);
    const row_mask undecided = board.undecided_columns();
    random_source random(half);
    list_estimate sum;
    for (int sample = 0; sample < samples; ++sample) {
        column_mask rows = board.rows_of(half);
        std::uint64_t rising = 0;
        std::uint64_t falling = 0;
        auto to_deal = static_cast<std::size_t>(std::popcount(undecided));
        auto wanted = static_cast<std::size_t>(board.height_of(half) - std::popcount(own));
        double length = 1;
        double tries = 0;
        for (const int column : columns) {
            if ((undecided & column_bit(column)) != 0) {
                if (random.below(to_deal--) >= wanted) continue;
                --wanted;
                tries /= 2;  // The lists so far also serve the dealings that give this column away.
            } else if ((own & column_bit(column)) == 0) {
                continue;
            }
            const int from_right = board.size - 1 - column;
            column_mask free = rows & board.free[column] &
                               ~static_cast<column_mask>(rising >> column | falling >> from_right);
            const int choices = std::popcount(free);
            tries += length * std::popcount(rows);
            length *= choices;
            if (choices == 0) break;
            for (std::size_t skipped = random.below(choices); skipped > 0; --skipped) pop_lowest(free);
            const column_mask queen = pop_lowest(free);
            rows ^= queen;
            rising |= std::uint64_t{queen} << column;
            falling |= std::uint64_t{queen} << from_right;
        }
        sum.length += length;
        sum.tries += tries;
    }
    return {sum.length / samples, sum.tries / samples};
}

}  // namespace

halves_estimate::halves_estimate(const split_board& board, int samples, step_meter& meter) {
    constexpr std::uint64_t steps_per_sample = 400;
    meter.add(steps_per_sample * samples);
    const double dealings = board.dealings();
    if (dealings == 0) return;
    const std::vector<int> columns = board.dealing_order();
    const list_estimate upper = estimate_list(board, upper_half, columns, samples);
    const list_estimate lower = estimate_list(board, lower_half, columns, samples);

    // Unlike std::pow, a square root is rounded alike everywhere.
    const double root_of_pairs = std::sqrt(upper.length * lower.length);
    steps = dealings * (steps_per_dealing + steps_per_try * (upper.tries + lower.tries) +
                        steps_per_key * (upper.length + lower.length) +
                        steps_to_join * root_of_pairs * std::sqrt(root_of_pairs));
    longer_list = std::max(upper.length, lower.length);
}

}  // namespace nqueens::detail
