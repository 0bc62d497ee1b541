// Checks the arguments, and starts a listing. The public functions are not
// coroutines themselves, so that they throw at the call.

#include <nqueens/limits.hpp>
#include <nqueens/solutions.hpp>

#include "listing/listings.hpp"
#include "model/checks.hpp"
#include "model/givens.hpp"
#include "search/combinators.hpp"
#include "search/route/route.hpp"
#include "search/step_meter.hpp"

#include <iterator>
#include <stdexcept>
#include <string>
#include <utility>

namespace nqueens {
namespace {

using detail::step_meter;

// The largest that `order::automatic` lists in dictionary order.
constexpr int largest_sorted_board = 32;
constexpr int largest_sorted_puzzle = 16;

/// Checks the options, and settles their order.
search_options resolved(search_options options, const puzzle& problem) {
    detail::check_shard(options.shard);
    options.order = detail::order_for(problem, options.order);
    if (options.after) {
        detail::check_same_size(std::ssize(*options.after), problem.size());
        if (options.order == order::any) {
            throw std::invalid_argument(
                "a listing in any order, which is the default for a large board, cannot continue after a "
                "board: ask for the resumable order from the first page on");
        }
    }
    if (options.order == order::lexicographic) {
        if (const int open = detail::open_row_count(problem); open > max_lexicographic_rows) {
            throw std::invalid_argument("lexicographic order is limited to " +
                                        std::to_string(max_lexicographic_rows) +
                                        " rows without a given queen, and this board has " +
                                        std::to_string(open) + ": the resumable order has no limit");
        }
    }
    return options;
}

// NOLINTBEGIN(performance-unnecessary-value-param): these own what their searches refer to.

generator<board> list(detail::listing* wanted, puzzle problem, search_options options) {
    step_meter meter = step_meter::for_listing(std::move(options.should_stop));
    co_yield elements_of(wanted(problem, options, meter));
}

generator<board> list_at_random(puzzle problem, std::uint64_t seed, step_meter meter) {
    detail::route router(problem, meter);
    co_yield elements_of(boards_of(router.at_random(seed), meter));
}

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace

order detail::order_for(const puzzle& problem, order wanted) {
    if (wanted == order::lexicographic || wanted == order::any) return wanted;
    const int largest = is_empty_board(problem) ? largest_sorted_board : largest_sorted_puzzle;
    if (problem.size() <= largest) return order::lexicographic;
    return wanted == order::resumable ? order::resumable : order::any;
}

generator<board> solutions(int n, search_options options) { return solutions(puzzle(n), std::move(options)); }

generator<board> solutions(puzzle problem, search_options options) {
    options = resolved(std::move(options), problem);
    detail::listing* const wanted =
        options.order == order::resumable ? detail::every_solution_resumably : detail::every_solution;
    return list(wanted, std::move(problem), std::move(options));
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
    return list_at_random(std::move(problem), seed, step_meter::for_listing(std::move(should_stop)));
}

generator<board> fundamental_solutions(int n, search_options options) {
    options = resolved(std::move(options), puzzle(n));
    detail::listing* const wanted =
        options.order == order::resumable ? detail::every_class_resumably : detail::every_class;
    return list(wanted, puzzle(n), std::move(options));
}

}  // namespace nqueens
