#include <nqueens/count.hpp>

#include "commands/commands.hpp"
#include "jobs/jobs.hpp"
#include "record.hpp"
#include "search_setup.hpp"
#include "system.hpp"
#include "terminal.hpp"

#include <cmath>
#include <string>

namespace nqueens::cli {
namespace {

std::string count_timed_out(const puzzle& problem, double fraction_done) {
    if (!detail::can_be_cut(problem)) return std::string(timeout_message);
    const auto thousandths = static_cast<int>(std::floor(1000 * fraction_done));
    const std::string share = std::to_string(thousandths / 10) + '.' + std::to_string(thousandths % 10) + '%';
    return "timed out with " + share +
           " of the count done; with --shard, a count runs in shorter parts, which nqueens sum adds up";
}

}  // namespace

exit_status run(const count_request& count, output& out) {
    const deadline limit(count.search.timeout_seconds);
    out.report_to(limit);
    const puzzle problem = puzzle_of(count.search, limit);
    progress_bar bar;
    double done = 0;
    const count_options options{
        .threads = count.threads,
        .shard = count.shard,
        .should_stop =
            [&] {
                end_if_unread();
                return limit.has_passed();
            },
        .on_progress =
            [&](double fraction_done) {
                done = fraction_done;
                bar.show(done);
            },
    };
    const bool fundamental = count.search.fundamental;
    std::uint64_t total = 0;
    try {
        total = fundamental ? count_fundamental(problem.size(), options) : nqueens::count(problem, options);
    } catch (const search_stopped&) {
        bar.erase();
        tell(count_timed_out(problem, done));
        return exit_status::timed_out;
    }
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
