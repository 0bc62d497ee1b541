// An orbit is the set of squares that the rotations and reflections make of one square. Number the orbits of
// a middle row. Every solution has a first orbit that holds a queen, and an image with that queen on a chosen
// square. So one queen and some blocked squares select an eighth of the solutions:
//
//     . . . . . . . .
//     . . . . . . . .      The job of the second orbit from the centre. The first orbit is
//     . . . x x . . .      blocked, and so is the rest of the second.
//     . . x x x x . .
//     . . Q x x x . .      Where an orbit holds several queens, each pattern of them is a job
//     . . . x x . . .      too. A pattern that is itself symmetric is cut again, by the next row.
//     . . . . . . . .
//     . . . . . . . .
//
// centre_jobs.cpp places up to four queens for the same gain, which suits the row search. Counting by halves
// is faster with fewer queens, since its lists are then longer.

#include "counting/halves/orbit_jobs.hpp"

#include "model/attacked_lines.hpp"
#include "model/orientation.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

namespace nqueens::detail {
namespace {

class orbit_cutter {
public:
    orbit_cutter(int n, std::size_t enough_queens) : n_(n), enough_queens_(enough_queens) {}

    /// The job's symmetries must map its queens, and its blocked squares, onto themselves.
    void cut(job rest, std::vector<job>& jobs) const {
        const std::optional<int> row = innermost_open_row(rest);
        if (!row || std::has_single_bit(rest.symmetries) || rest.queens.size() >= enough_queens_) {
            jobs.push_back(std::move(rest));
            return;
        }
        if (rest.symmetries == upright_and_upside_down && n_ % 2 == 1) {
            jobs.push_back(with_a_column_dealt(std::move(rest)));
            return;
        }
        for (int step = 0; step < n_; ++step) {
            const int column = from_the_middle(step, n_);
            if (!is_free(rest, {*row, column})) continue;
            const std::vector<square> orbit = orbit_of({*row, column}, rest.symmetries);
            // Each pattern has an image that includes the orbit's first square.
            for (unsigned pattern = 1; pattern < 1U << orbit.size(); pattern += 2) {
                if (std::optional<job> filled = with_pattern(rest, orbit, pattern))
                    cut(std::move(*filled), jobs);
            }
            for (const square at : orbit) rest.block(at);
        }
    }

private:
    static constexpr orientation_set upright_and_upside_down = 0b101;
    static_assert(all_orientations[2] == orientation{.upside_down = true});

    /// A queen in the middle row of an odd board stays in place when the board is turned upside down. The
    /// middle column's queen does not, so of each two images, one has that queen in the upper half.
    [[nodiscard]] job with_a_column_dealt(job whole) const {
        for (int row = n_ / 2 + 1; row < n_; ++row) whole.block({row, n_ / 2});
        whole.symmetries = 1;
        return whole;
    }

    static bool is_free(const job& in, square at) {
        return !in.is_blocked(at) &&
               std::ranges::none_of(in.queens, [&](square queen) { return attack_each_other(queen, at); });
    }

    [[nodiscard]] std::optional<int> innermost_open_row(const job& in) const {
        for (int step = 0; step < n_; ++step) {
            const int row = from_the_middle(step, n_);
            if (std::ranges::find(in.queens, row, &square::row) == in.queens.end()) return row;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::vector<square> orbit_of(square first, orientation_set symmetries) const {
        std::vector<square> orbit;
        for (std::size_t index = 0; index < all_orientations.size(); ++index) {
            const square image = all_orientations[index].apply(first, n_);
            if (contains(symmetries, index) && std::ranges::find(orbit, image) == orbit.end())
                orbit.push_back(image);
        }
        return orbit;
    }

    /// The job with queens on the orbit's squares whose bits are set, and its other squares blocked. Nothing
    /// if the queens attack each other, or if another image of the pattern stands for this one.
    [[nodiscard]] std::optional<job> with_pattern(const job& rest, const std::vector<square>& orbit,
                                                  unsigned pattern) const {
        job filled = rest;
        for (std::size_t place = 0; place < orbit.size(); ++place) {
            if ((pattern >> place & 1U) == 0) {
                filled.block(orbit[place]);
            } else if (is_free(filled, orbit[place])) {
                filled.queens.push_back(orbit[place]);
            } else {
                return std::nullopt;
            }
        }
        filled.symmetries = 0;
        for (std::size_t index = 0; index < all_orientations.size(); ++index) {
            if (!contains(rest.symmetries, index)) continue;
            const unsigned image = image_of(pattern, orbit, all_orientations[index]);
            // Taking the greatest image puts a pair of queens in different halves, which counts faster.
            if (image % 2 == 1 && image > pattern) return std::nullopt;
            if (image == pattern)
                filled.symmetries = static_cast<orientation_set>(filled.symmetries | 1U << index);
        }
        return filled;
    }

    [[nodiscard]] unsigned image_of(unsigned pattern, const std::vector<square>& orbit,
                                    orientation seen_in) const {
        unsigned image = 0;
        for (std::size_t place = 0; place < orbit.size(); ++place) {
            const auto moved_to = std::ranges::find(orbit, seen_in.apply(orbit[place], n_)) - orbit.begin();
            image |= (pattern >> place & 1U) << moved_to;
        }
        return image;
    }

    int n_;
    std::size_t enough_queens_;
};

}  // namespace

std::vector<job> orbit_jobs(int n, std::size_t enough_queens) {
    std::vector<job> jobs;
    orbit_cutter(n, enough_queens).cut({}, jobs);
    return jobs;
}

}  // namespace nqueens::detail
