#include "commands/commands.hpp"
#include "read/brackets.hpp"
#include "record.hpp"
#include "terminal.hpp"
#include "words.hpp"

#include <algorithm>
#include <map>
#include <vector>

namespace nqueens::cli {
namespace {

struct found_record {
    record entry;
    std::string place;
};

/// Records belong to one count if this is the same for them.
std::string describe_count(const record& entry) {
    return "size " + std::to_string(entry.size) + ", " + counted(entry.shard.total, "shard") + ", counting " +
           quote(entry.counted) + ", puzzle " + quote(entry.digest) + ", release " + quote(entry.release);
}

/// Adds the records of a file, up to its first fault, which it throws.
void read_file(const std::string& path, std::map<std::string, std::vector<found_record>>& counts) {
    text_input input = text_input::open(path);
    bool is_empty = true;
    while (input.next_line()) {
        while (!is_at_line_end(input)) {
            const std::string place = input.place(input.line());
            const record entry = read_record(input);
            counts[describe_count(entry)].push_back({entry, place});
            input.start_item();
            is_empty = false;
        }
    }
    if (is_empty) input.fail_at(1, "the file is empty: its count was cut short, or is still running");
}

/// "3,7-9", as sbatch --array takes it.
std::string missing_shards(const std::map<std::uint32_t, std::string>& present, std::uint32_t total) {
    std::string ranges;
    std::uint32_t next = 0;
    const auto skip_to = [&](std::uint32_t index) {
        if (next < index) ranges += (ranges.empty() ? "" : ",") + std::to_string(next);
        if (next + 1 < index) ranges += '-' + std::to_string(index - 1);
        next = index + 1;
    };
    for (const auto& shard : present) skip_to(shard.first);
    if (next < total) skip_to(total);
    return ranges;
}

/// Only a record says how many shards there are, but each shard usually has a file.
std::string describe_all_missing(std::size_t files) {
    std::string cause = "missing: every shard, since no record was read";
    if (files < 2) return cause;
    return cause + ". If each of the " + counted(files, "file") + " is one shard, they are 0-" +
           std::to_string(files - 1);
}

}  // namespace

exit_status run(const sum_request& sum, output& out) {
    std::size_t faults = 0;
    const auto complain = [&](const std::string& fault) {
        constexpr std::size_t most_shown = 20;
        if (++faults <= most_shown) tell(fault);
    };
    std::map<std::string, std::vector<found_record>> counts;
    for (const std::string& path : sum.paths) {
        try {
            read_file(path, counts);
        } catch (const failure& fault) {
            complain(fault.what());
        }
    }
    if (counts.empty()) throw failure(describe_all_missing(sum.paths.size()));

    // The count with the most records is taken to be the one that is meant.
    const auto& [meant, records] =
        *std::ranges::max_element(counts, {}, [](const auto& count) { return count.second.size(); });
    for (const auto& [other, strays] : counts) {
        if (other == meant) continue;
        std::string cause = ": this record is foreign: it has " + other;
        cause.append(", but ").append(records[0].place).append(" has ").append(meant);
        for (const found_record& stray : strays) complain(stray.place + cause);
    }
    std::map<std::uint32_t, std::string> present;
    std::uint64_t total = 0;
    for (const auto& [entry, place] : records) {
        if (const auto [first, is_new] = present.emplace(entry.shard.index, place); !is_new) {
            complain(place + ": shard " + std::to_string(entry.shard.index) + " is doubled: it is also at " +
                     first->second);
            continue;
        }
        total += entry.count;
        if (total < entry.count) complain(place + ": the total does not fit in 64 bits");
    }
    const std::uint32_t shards = records[0].entry.shard.total;
    if (present.size() < shards)
        throw failure("missing from the " + counted(shards, "shard") + ": " +
                      missing_shards(present, shards));
    if (faults > 0) throw failure("no total, because of " + counted(faults, "fault"));
    out << std::to_string(total) << '\n';
    return exit_status::done;
}

}  // namespace nqueens::cli
