#include "request.hpp"

#include <nqueens/config.hpp>

#include "failure.hpp"
#include "search/rows/kernel.hpp"
#include "words.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <concepts>
#include <functional>
#include <limits>
#include <utility>

namespace nqueens::cli {
namespace {

constexpr std::string_view examples = R"(Examples:
  nqueens list 8 --take 1                    the first board of eight queens
  nqueens list 8 --queen d5 --queen b4       finish a partly filled board
  nqueens list puzzle.txt --take 2           does it have exactly one solution?
  nqueens list 1000000 --take 1 --format columns | nqueens check -
  nqueens list 8 --fundamental --format svg > boards.svg
  nqueens count 17                           on every core
  nqueens count 20 --shard 3/16 --format json > n20.3
  nqueens sum n20.*                          the total, if all 16 shards are there

Formats that are read: a grid of Q . x, a 0/1 matrix, a list of columns such as
1 3 0 2 or of squares such as c1 a2 d3 b4, FEN, and the parameters of CSPLib,
MiniZinc or JSON. The manual's formats.md has the details.

Exit status: 0 done; 1 no solution, or a bad board; 2 bad usage, bad input or a
failed write; 3 timed out.)";

// CLI11 would read 010 as octal and -1 as a huge number, so values come here as text.
template <std::unsigned_integral Number>
Number whole_number(const std::string& flag, std::string_view text) {
    if (const auto number = parse_number<Number>(text)) return *number;
    throw failure(flag + ": " + quote(text) + " is not a whole number from 0 to " +
                  std::to_string(std::numeric_limits<Number>::max()));
}

double seconds_from(const std::string& text) {
    if (const auto seconds = parse_real(text); seconds && *seconds > 0) return *seconds;
    throw failure("--timeout: " + quote(text) + " is not a number of seconds above 0");
}

shard shard_from(std::string_view text) {
    const std::size_t slash = std::min(text.find('/'), text.size());
    const auto index = parse_number<std::uint32_t>(text.substr(0, slash));
    const auto total = parse_number<std::uint32_t>(text.substr(std::min(slash + 1, text.size())));
    if (index && total && *index < *total) return {*index, *total};
    throw failure("--shard: " + quote(text) + " is not I/K with I from 0 to K - 1, such as 0/16");
}

/// Text that is not a list of numbers is a path.
board_or_path board_or_path_from(const std::string& text) {
    std::vector<int> columns;
    if (!read_numbers(text, columns).empty()) return text;
    const auto is_on_board = [&](int column) { return column >= 0 && column < std::ssize(columns); };
    if (std::ranges::all_of(columns, is_on_board)) return board(std::move(columns));
    throw failure("--after: " + quote(text) + " is not a board's columns from 0, such as \"1 3 0 2\"");
}

CLI::Option* add_value(CLI::App& command, const std::string& flag, const std::string& placeholder,
                       const std::string& help, const std::function<void(const std::string&)>& take) {
    return command.add_option_function<std::string>(flag, take, help)->option_text(placeholder);
}

/// A flag whose value is one of some names. The first is the default.
template <std::copyable Value>
CLI::Option* add_choice(CLI::App& command, const std::string& flag,
                        const std::vector<std::pair<std::string, Value>>& choices, Value& chosen) {
    std::string names;
    for (const auto& choice : choices) names += (names.empty() ? "" : ", ") + choice.first;
    return add_value(command, flag, "NAME", "One of " + names + "; the default is " + choices.front().first,
                     [=, &chosen](const std::string& text) {
                         const auto found =
                             std::ranges::find(choices, text, &std::pair<std::string, Value>::first);
                         if (found == choices.end())
                             throw failure(flag + ": " + quote(text) + " is not one of " + names);
                         chosen = found->second;
                     });
}

void add_search_options(CLI::App& command, search_request& search) {
    command.add_option("puzzle", search.source, "A board size, a puzzle file, or - for standard input")
        ->option_text("N|FILE|-");
    command
        .add_option("--queen", search.queens, "Give a queen: ROW,COLUMN from 0, or a chess square such as b4")
        ->allow_extra_args(false)
        ->option_text("SQ");
    command.add_option("--block", search.blocked, "Keep queens off a square; both flags can be repeated")
        ->allow_extra_args(false)
        ->option_text("SQ");
    command.add_flag("--fundamental", search.fundamental,
                     "One board of each class under rotation and reflection");
    add_value(command, "--timeout", "SECONDS", "Give up after this long, with exit status 3",
              [&](const std::string& text) { search.timeout_seconds = seconds_from(text); });
}

CLI::App& add_list(CLI::App& app, list_request& list) {
    CLI::App& command = *app.add_subcommand("list", "Write solutions as they are found");
    add_search_options(command, list.search);
    add_value(command, "--take", "K", "Stop after K boards",
              [&](const std::string& text) { list.take = whole_number<std::uint64_t>("--take", text); });
    std::vector<std::pair<std::string, output_format>> formats;
    formats.reserve(output_formats.size());
    for (const output_format& format : output_formats) formats.emplace_back(format.name, format);
    add_choice(command, "--format", formats, list.format);
    CLI::Option* const order_flag = add_choice<order>(command, "--order",
                                                      {{"automatic", order::automatic},
                                                       {"lexicographic", order::lexicographic},
                                                       {"any", order::any},
                                                       {"resumable", order::resumable}},
                                                      list.order);
    CLI::Option* const after_flag =
        add_value(command, "--after", "BOARD|FILE",
                  "Continue after this line of --format columns, or after the last board in this file",
                  [&](const std::string& text) { list.after = board_or_path_from(text); });
    after_flag->take_last();  // The message after a timeout says to repeat the command with a new --after.
    CLI::Option* const shard_flag =
        add_value(command, "--shard", "I/K", "List only shard I, from 0, of K shards",
                  [&](const std::string& text) { list.shard = shard_from(text); });
    CLI::Option* const random_flag =
        command.add_flag("--random", list.random, "Random boards, which may repeat; one without --take")
            ->excludes(order_flag, after_flag, shard_flag, "--fundamental");
    add_value(command, "--seed", "S", "Repeat an earlier run of --random", [&](const std::string& text) {
        list.seed = whole_number<std::uint64_t>("--seed", text);
    })->needs(random_flag);
    return command;
}

CLI::App& add_count(CLI::App& app, count_request& count) {
    CLI::App& command = *app.add_subcommand("count", "Print the number of solutions");
    add_search_options(command, count.search);
    add_value(command, "--threads", "T", "Default 0, which is every usable core",
              [&](const std::string& text) { count.threads = whole_number<unsigned>("--threads", text); });
    add_value(command, "--shard", "I/K", "Count only shard I, from 0, of K shards",
              [&](const std::string& text) { count.shard = shard_from(text); });
    add_choice<bool>(command, "--format", {{"number", false}, {"json", true}}, count.as_record);
    return command;
}

/// Where an argument takes several values, CLI11 would split [a,b] into a and b.
void keep_path_whole(std::string& path) {
    if (path.starts_with('[')) path = std::string("./").append(path);
}

/// CLI11's own message would not say what the argument may be.
template <std::movable Request>
request with_argument(Request wanted, const CLI::App& command, const std::string& name,
                      const std::string& kinds) {
    if (command.count(name) > 0) return wanted;
    throw failure(command.get_name() + ": " + kinds +
                  ", or - for standard input, is required (see nqueens --help)");
}

}  // namespace

std::string release() {
    return std::to_string(NQUEENS_VERSION_MAJOR) + '.' + std::to_string(NQUEENS_VERSION_MINOR) + '.' +
           std::to_string(NQUEENS_VERSION_PATCH);
}

request parse_arguments(std::vector<std::string> arguments) {
    CLI::App app("Lists, counts and checks solutions of the N-Queens puzzle.", "nqueens");
    app.footer(std::string(examples));
    app.set_version_flag("--version", release());
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false);  // Or a path such as /boards.txt would be a flag.
    list_request list;
    count_request count;
    check_request check;
    sum_request sum;
    const CLI::App& list_command = add_list(app, list);
    const CLI::App& count_command = add_count(app, count);
    CLI::App& check_command =
        *app.add_subcommand("check", "Tell whether boards are solutions, and if not, why");
    check_command.add_option("boards", check.path, "A file of boards, or - for standard input")
        ->option_text("FILE|-");
    CLI::App& sum_command =
        *app.add_subcommand("sum", "Add up the records of a sharded count, if all are there");
    sum_command.add_option("records", sum.paths, "Files from count --format json, or - for standard input")
        ->option_text("FILE...");
    if (!arguments.empty() && arguments[0] == "sum") std::ranges::for_each(arguments, keep_path_whole);
    try {
        std::ranges::reverse(arguments);  // CLI11 takes them from the back.
        app.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        return text_request{app.help() + "\nSearch kernel on this processor: " +
                            std::string(detail::fastest_kernel().name) + '\n'};
    } catch (const CLI::CallForVersion&) {
        return text_request{"nqueens " + release() + '\n'};
    } catch (const CLI::ParseError& error) {
        throw failure(std::string(error.what()) + " (see nqueens --help)");
    }
    if (list_command.parsed()) return with_argument(list, list_command, "puzzle", "a size or a file");
    if (count_command.parsed()) return with_argument(count, count_command, "puzzle", "a size or a file");
    if (check_command.parsed()) return with_argument(check, check_command, "boards", "a file");
    if (sum_command.parsed()) return with_argument(sum, sum_command, "records", "a file");
    throw failure("give a command: list, count, check or sum (see nqueens --help)");
}

}  // namespace nqueens::cli
