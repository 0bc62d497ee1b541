#include <nqueens/lazy_take.hpp>
#include <nqueens/solutions.hpp>

#include "commands/commands.hpp"
#include "listing/listings.hpp"
#include "read/reader.hpp"
#include "search_setup.hpp"
#include "system.hpp"
#include "terminal.hpp"
#include "write/board_writer.hpp"

#include <chrono>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace nqueens::cli {
namespace {

std::uint64_t announce_new_seed() {
    const std::uint64_t seed = std::random_device{}();
    tell("seed " + std::to_string(seed) + " (--seed " + std::to_string(seed) + " repeats this run)");
    return seed;
}

/// The last board of a saved listing. A board that was cut short would lose or repeat others, so it must be a
/// solution.
board last_board_in(const std::string& path) {
    text_input input = text_input::open(path);
    std::vector<int> columns;
    bool is_whole = false;
    read_boards(input, [&](const layout& found) {
        columns.assign(found.size, 0);
        for (const square queen : found.queens) columns[queen.row] = queen.column;
        is_whole = found.queens.size() == columns.size();
    });
    board last(std::move(columns));
    if (!is_whole || !is_solution(last))
        throw failure("--after: " + quote(path) + " does not end with a solution");
    return last;
}

std::optional<board> board_to_follow(const list_request& list) {
    if (!list.after) return std::nullopt;
    if (const board* const given = std::get_if<board>(&*list.after)) return *given;
    return last_board_in(std::get<std::string>(*list.after));
}

generator<board> boards_of(const list_request& list, const puzzle& problem, const std::optional<board>& after,
                           std::function<bool()> should_stop) {
    if (list.random)
        return random_solutions(problem, list.seed ? *list.seed : announce_new_seed(),
                                std::move(should_stop));
    search_options options{list.order, std::move(should_stop), after, list.shard};
    if (list.search.fundamental) return fundamental_solutions(problem.size(), std::move(options));
    return solutions(problem, std::move(options));
}

/// What to add to the message after a timeout. `last` is empty if no board has been written or given.
std::string advice_to_go_on(const list_request& list, const puzzle& problem, const board& last) {
    constexpr std::size_t most_columns_to_quote = 1000;  // Windows allows a command 8,191 characters.
    if (list.random || last.empty()) return "";
    if (detail::order_for(problem, list.order) == order::any)
        return "; only a listing that starts with --order resumable can be continued";
    if (last.size() > most_columns_to_quote)
        return "; to go on, repeat the command with --after FILE, where FILE ends with the last board "
               "written";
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
    const std::optional<board> after = board_to_follow(list);
    const puzzle problem = puzzle_of(list.search, limit);
    if (problem.size() > list.format.max_size) {
        throw failure("size " + std::to_string(problem.size()) + " is too large for --format " +
                      std::string(list.format.name) + ", whose limit is " +
                      std::to_string(list.format.max_size) + ": use --format columns");
    }

    // A write for every board would cost more than finding it. The search asks often whether to stop, so that
    // is the time to show what has waited for a few milliseconds.
    using clock = std::chrono::steady_clock;
    const generator<board> boards = boards_of(list, problem, after, [&, next_flush = clock::now()]() mutable {
        if (clock::now() < next_flush) return false;
        out.flush();
        end_if_unread();
        next_flush = clock::now() + std::chrono::milliseconds(2);
        return limit.has_passed();
    });
    const std::uint64_t wanted = list.take.value_or(list.random ? 1 : UINT64_MAX);
    board_writer writer(list.format, problem, out);
    std::uint64_t written = 0;
    board last = after.value_or(board{});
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
        tell(std::string(timeout_message) + advice_to_go_on(list, problem, last));
        return exit_status::timed_out;
    }
    writer.finish();
    out.flush();
    if (written > 0 || wanted == 0) return exit_status::done;
    return report_no_boards(list, problem);
}

}  // namespace nqueens::cli
