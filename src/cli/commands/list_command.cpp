#include <nqueens/lazy_take.hpp>
#include <nqueens/solutions.hpp>

#include "commands/commands.hpp"
#include "listing/listings.hpp"
#include "search_setup.hpp"
#include "system.hpp"
#include "terminal.hpp"
#include "write/board_writer.hpp"

#include <chrono>
#include <random>
#include <utility>

namespace nqueens::cli {
namespace {

std::uint64_t announce_new_seed() {
    const std::uint64_t seed = std::random_device{}();
    tell("seed " + std::to_string(seed) + " (--seed " + std::to_string(seed) + " repeats this run)");
    return seed;
}

generator<board> boards_of(const list_request& list, const puzzle& problem,
                           std::function<bool()> should_stop) {
    if (list.random)
        return random_solutions(problem, list.seed ? *list.seed : announce_new_seed(),
                                std::move(should_stop));
    search_options options{list.order, std::move(should_stop), list.after, list.shard};
    if (list.search.fundamental) return fundamental_solutions(problem.size(), std::move(options));
    return solutions(problem, std::move(options));
}

/// --after implies dictionary order. If the first page came in another order, boards are lost or repeated.
void warn_if_after_changes_the_order(const list_request& list, const puzzle& problem) {
    if (!list.after || list.order != order::automatic ||
        detail::order_for(problem, {}) == order::lexicographic)
        return;
    tell(
        "--after goes on in dictionary order, which is not the default at this size: "
        "the earlier pages must have been listed with --order lexicographic");
}

std::string advice_to_go_on(const board& last) {
    std::string columns;
    for (const int column : last) columns.append(columns.empty() ? "" : " ").append(std::to_string(column));
    return "; to go on, repeat the command with --after \"" + columns + '"';
}

/// An empty shard or remainder says nothing about the puzzle.
exit_status report_no_boards(const list_request& list, const puzzle& problem) {
    const std::string conflict = conflict_in(problem);
    if (conflict.empty() && (list.after || list.shard.total > 1)) {
        tell(list.after ? "no more boards follow" : "this shard has no boards");
        return exit_status::done;
    }
    tell("there is no solution" + conflict);
    return exit_status::no_solution;
}

}  // namespace

exit_status run(const list_request& list, output& out) {
    const deadline limit(list.search.timeout_seconds);
    out.report_to(limit);
    const puzzle problem = puzzle_of(list.search, limit);
    if (problem.size() > list.format.max_size) {
        throw failure("size " + std::to_string(problem.size()) + " is too large for --format " +
                      std::string(list.format.name) + ", whose limit is " +
                      std::to_string(list.format.max_size) + ": use --format columns");
    }

    // A write for every board would cost more than finding it. The search asks often whether to stop, so that
    // is the time to show what has waited for a few milliseconds.
    using clock = std::chrono::steady_clock;
    const generator<board> boards = boards_of(list, problem, [&, next_flush = clock::now()]() mutable {
        if (clock::now() < next_flush) return false;
        out.flush();
        end_if_unread();
        next_flush = clock::now() + std::chrono::milliseconds(2);
        return limit.has_passed();
    });
    warn_if_after_changes_the_order(list, problem);
    const std::uint64_t wanted = list.take.value_or(list.random ? 1 : UINT64_MAX);
    board_writer writer(list.format, problem, out);
    std::uint64_t written = 0;
    board last = list.after.value_or(board{});
    try {
        for (const board& queens : boards | lazy_take(wanted)) {
            writer.write(queens);
            ++written;
            if (!limit.is_set()) continue;
            last = queens;
            if (written < wanted && limit.has_passed())
                throw search_stopped();  // A large board is slow to write.
        }
    } catch (const search_stopped&) {
        writer.finish();
        out.flush();
        const bool can_go_on =
            !last.empty() && !list.random &&
            detail::order_for(problem, {list.order, {}, list.after}) == order::lexicographic;
        tell(std::string(timeout_message) + (can_go_on ? advice_to_go_on(last) : ""));
        return exit_status::timed_out;
    }
    writer.finish();
    out.flush();
    if (written > 0 || wanted == 0) return exit_status::done;
    return report_no_boards(list, problem);
}

}  // namespace nqueens::cli
