// Checks the arguments, and sends the right parts of the puzzle along the route. The public functions are not
// coroutines themselves, so that they throw at the call.

#include <nqueens/limits.hpp>
#include <nqueens/solutions.hpp>
#include <nqueens/symmetry.hpp>

#include "jobs/jobs.hpp"
#include "listing/images.hpp"
#include "model/checks.hpp"
#include "model/givens.hpp"
#include "model/orientation.hpp"
#include "search/route.hpp"
#include "search/step_meter.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace nqueens {
namespace {

using detail::job;
using detail::step_meter;

// The largest that `order::automatic` lists in dictionary order.
constexpr int largest_sorted_board = 32;
constexpr int largest_sorted_puzzle = 16;

/// Checks the options, and replaces `order::automatic` by what it means for this puzzle.
search_options resolved(search_options options, const puzzle& problem) {
    detail::check_shard(options.shard);
    if (options.after) {
        if (options.order == order::any)
            throw std::invalid_argument(
                "a listing can go on after a board only in lexicographic order, not in any order");
        detail::check_same_size(std::ssize(*options.after), problem.size());
    }
    if (options.order == order::automatic) {
        const int largest = detail::is_empty_board(problem) ? largest_sorted_board : largest_sorted_puzzle;
        options.order = options.after || problem.size() <= largest ? order::lexicographic : order::any;
    }
    if (options.order == order::lexicographic) {
        if (const int open = detail::open_row_count(problem); open > max_lexicographic_rows) {
            throw std::invalid_argument(
                "lexicographic order is limited to " + std::to_string(max_lexicographic_rows) +
                " rows without a given queen, and this board has " + std::to_string(open));
        }
    }
    return options;
}

bool is_listed_by_symmetry(const puzzle& problem, const search_options& options) {
    return options.order == order::any && detail::is_empty_board(problem) && problem.size() <= max_shard_rows;
}

generator<board> in_dictionary_order(const puzzle& problem, const search_options& options,
                                     step_meter& meter) {
    detail::route puzzle_route(problem, meter);
    std::vector<std::vector<square>> prefixes(1);
    if (options.shard.total > 1) {
        const auto fork_of = [&](std::span<const square> queens) { return puzzle_route.top_fork(queens); };
        prefixes.clear();
        for (job& own : detail::jobs_of_shard(std::vector<job>(1), options.shard, detail::jobs_per_shard,
                                              fork_of, meter))
            prefixes.push_back(std::move(own.queens));
        std::ranges::sort(prefixes);
    }
    generator<board> boards = puzzle_route.in_dictionary_order(std::move(prefixes), options.after);
    co_yield elements_of(std::move(boards));
}

generator<board> in_any_order(const puzzle& problem, shard part, step_meter& meter) {
    detail::route puzzle_route(problem, meter);
    if (part.total == 1 || !puzzle_route.can_split()) {
        if (part.index == 0) co_yield elements_of(puzzle_route.in_any_order());
    } else if (const std::optional<detail::plan> chosen = puzzle_route.make_plan()) {
        for (const job& own :
             detail::jobs_of_shard(std::vector<job>(1), part, detail::jobs_per_shard, chosen->fork_of, meter))
            co_yield elements_of(puzzle_route.in_any_order(own.queens));
    }
}

generator<board> list(puzzle problem, search_options options) {
    step_meter meter(std::move(options.should_stop));
    if (is_listed_by_symmetry(problem, options)) {
        co_yield elements_of(
            detail::list_by_symmetry(problem.size(), detail::wanted_images::all, options.shard, meter));
    } else if (options.order == order::any) {
        co_yield elements_of(in_any_order(problem, options.shard, meter));
    } else {
        co_yield elements_of(in_dictionary_order(problem, options, meter));
    }
}

generator<board> list_at_random(puzzle problem, std::uint64_t seed, step_meter meter) {
    detail::route puzzle_route(problem, meter);
    co_yield elements_of(puzzle_route.at_random(seed));
}

/// A canonical board has no queen on an edge that is nearer to a corner than its top queen.
puzzle with_top_queen(int n, int column) {
    if (n == 0) return puzzle(0);
    puzzle problem(n, {{0, column}});
    for (int near = 0; near < column; ++near) {
        for (const detail::orientation turn : detail::all_orientations)
            problem.block(turn.apply({0, near}, n));
    }
    return problem;
}

/// Solutions that include every canonical one, and start with one.
generator<board> canonical_candidates(int n, const search_options& options, step_meter& meter) {
    if (options.order == order::lexicographic) {
        for (int column = 0; 2 * column < std::max(n, 1); ++column) {
            const puzzle part = with_top_queen(n, column);
            co_yield elements_of(in_dictionary_order(part, options, meter));
        }
    } else if (options.shard.index == 0) {
        const puzzle empty(n);
        board first = canonical(*in_any_order(empty, {}, meter).begin());
        detail::route puzzle_route(empty, meter);
        generator<board> boards = puzzle_route.outward_from(std::move(first));
        co_yield elements_of(std::move(boards));
    }
}

generator<board> list_fundamental(int n, search_options options) {
    step_meter meter(std::move(options.should_stop));
    if (is_listed_by_symmetry(puzzle(n), options)) {
        co_yield elements_of(
            detail::list_by_symmetry(n, detail::wanted_images::canonical, options.shard, meter));
        co_return;
    }
    detail::board_images images;
    for (const board& candidate : canonical_candidates(n, options, meter)) {
        meter.add(candidate.size());
        images.load(candidate);
        if (images.least(detail::every_orientation) == 0) co_yield candidate;
    }
}

}  // namespace

generator<board> solutions(int n, search_options options) { return solutions(puzzle(n), std::move(options)); }

generator<board> solutions(puzzle problem, search_options options) {
    options = resolved(std::move(options), problem);
    return list(std::move(problem), std::move(options));
}

std::optional<board> first_solution(int n, search_options options) {
    return first_solution(puzzle(n), std::move(options));
}

std::optional<board> first_solution(puzzle problem, search_options options) {
    for (const board& first : solutions(std::move(problem), std::move(options))) return first;
    return std::nullopt;
}

generator<board> random_solutions(int n, std::uint64_t seed, std::function<bool()> should_stop) {
    return random_solutions(puzzle(n), seed, std::move(should_stop));
}

generator<board> random_solutions(puzzle problem, std::uint64_t seed, std::function<bool()> should_stop) {
    return list_at_random(std::move(problem), seed, step_meter(std::move(should_stop)));
}

generator<board> fundamental_solutions(int n, search_options options) {
    return list_fundamental(n, resolved(std::move(options), puzzle(n)));
}

}  // namespace nqueens
