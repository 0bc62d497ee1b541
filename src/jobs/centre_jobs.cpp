// Every rotation and reflection maps the middle rows and columns onto themselves. So the placements that
// fill those lines fall into classes of up to eight, and all placements in a class have equally many
// completions. Searching one of each does an eighth of the work.
//
//     . . . | | . . .
//     - - Q + + - - -      The edges would serve too, but queens in the middle attack more
//     - - - + + - Q -      squares, which leaves a tree less than half as large.
//     . . . | Q . . .

#include "jobs/centre_jobs.hpp"

#include "model/attacked_lines.hpp"
#include "model/orientation.hpp"

#include <algorithm>
#include <array>
#include <compare>

namespace nqueens::detail {
namespace {

class centre_filler {
public:
    explicit centre_filler(int n) : n_(n) {}

    generator<job> jobs() { return fill_ring((n_ - 1) / 2, 0); }

private:
    static constexpr int lines_per_ring = 4;
    static constexpr std::size_t most_queens = 5;  // The very centre, and the ring around it.

    static bool is_column(int line) noexcept { return line >= 2; }
    [[nodiscard]] int index_of(int near, int line) const noexcept {
        return line % 2 == 0 ? near : n_ - 1 - near;
    }

    /// The first of rows and columns `near` and n - 1 - near, from the `line`-th of these four, without a
    /// queen.
    [[nodiscard]] int next_empty_line(int near, int line) const {
        const auto is_on_line = [&](square queen) {
            return (is_column(line) ? queen.column : queen.row) == index_of(near, line);
        };
        while (line < lines_per_ring && std::ranges::any_of(job_.queens, is_on_line)) ++line;
        return line;
    }

    generator<job> fill_ring(int near, int line) {
        for (int other = 0; other < n_; ++other) {
            const square at =
                is_column(line) ? square{other, index_of(near, line)} : square{index_of(near, line), other};
            if (std::ranges::any_of(job_.queens, [&](square queen) { return attack_each_other(queen, at); }))
                continue;
            job_.queens.push_back(at);
            if (const int next = next_empty_line(near, line); next < lines_per_ring) {
                co_yield elements_of(fill_ring(near, next));
            } else if (job_.queens.size() == 1 && near > 0) {
                // A queen in the very centre fills the whole ring and breaks no symmetry.
                co_yield elements_of(fill_ring(near - 1, 0));
            } else if (is_least_image()) {
                co_yield job_;
            }
            job_.queens.pop_back();
        }
    }

    /// Also notes the job's own symmetries.
    bool is_least_image() {
        const std::array lownesses = lowness_by_side();
        if (std::ranges::min(lownesses) < lownesses[0]) return false;
        job_.symmetries = 1;
        for (std::size_t index = 1; index < all_orientations.size(); ++index) {
            if (lownesses[index / 2] != lownesses[0]) continue;
            const std::array image = image_in(all_orientations[index]);
            const std::array original = image_in({});
            if (image < original) return false;
            if (image == original) job_.symmetries = static_cast<std::uint8_t>(job_.symmetries | 1U << index);
        }
        return true;
    }

    /// The search runs down from the top, and is smallest when the fixed queens are high up, in its way
    /// early. So the image to search is the least low one. Mirroring changes nothing about that.
    [[nodiscard]] std::array<int, 4> lowness_by_side() const {
        std::array<int, 4> sums{};
        for (const square queen : job_.queens) {
            for (std::size_t side = 0; side < sums.size(); ++side) {
                const int row = all_orientations[2 * side].apply(queen, n_).row;
                sums[side] += row * row;
            }
        }
        return sums;
    }

    [[nodiscard]] std::array<square, most_queens> image_in(orientation side) const {
        std::array<square, most_queens> image{};
        std::ranges::transform(job_.queens, image.begin(),
                               [&](square queen) { return side.apply(queen, n_); });
        std::ranges::sort(image);
        return image;
    }

    int n_;
    job job_;
};

}  // namespace

generator<job> centre_jobs(int n) {
    if (n == 0) {
        const job nothing_to_fill;
        co_yield nothing_to_fill;
    }
    centre_filler filler(n);
    co_yield elements_of(filler.jobs());
}

}  // namespace nqueens::detail
