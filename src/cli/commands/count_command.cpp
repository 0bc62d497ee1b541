#include <nqueens/count.hpp>

#include "commands/commands.hpp"
#include "record.hpp"
#include "search_setup.hpp"
#include "system.hpp"
#include "terminal.hpp"

namespace nqueens::cli {

exit_status run(const count_request& count, output& out) {
    const deadline limit(count.search.timeout_seconds);
    out.report_to(limit);
    const puzzle problem = puzzle_of(count.search, limit);
    progress_bar bar;
    const count_options options{
        .threads = count.threads,
        .shard = count.shard,
        .should_stop =
            [&] {
                end_if_unread();
                return limit.has_passed();
            },
        .on_progress = [&](double fraction_done) { bar.show(fraction_done); },
    };
    const bool fundamental = count.search.fundamental;
    const std::uint64_t total =
        fundamental ? count_fundamental(problem.size(), options) : nqueens::count(problem, options);
    if (const std::string conflict = total == 0 ? conflict_in(problem) : ""; !conflict.empty())
        tell("there is no solution" + conflict);
    if (count.as_record) {
        out << to_json({release(), problem.size(), digest_of(problem), fundamental ? "fundamental" : "all",
                        count.shard, total});
    } else {
        out << std::to_string(total) << '\n';
    }
    return exit_status::done;
}

}  // namespace nqueens::cli
