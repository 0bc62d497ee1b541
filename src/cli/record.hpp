#pragma once

// What `count --format json` writes and `sum` reads. This is stored data: see docs/shards.md.

#include <nqueens/count.hpp>
#include <nqueens/puzzle.hpp>

#include "model/random.hpp"
#include "read/json.hpp"
#include "words.hpp"

#include <cstdint>
#include <map>
#include <string>

namespace nqueens::cli {

struct record {
    std::string release;
    int size = 0;
    std::string digest;
    std::string counted;  ///< "all" or "fundamental".
    nqueens::shard shard;
    std::uint64_t count = 0;
};

inline constexpr int format_version = 1;

/// Sixteen hexadecimal digits that depend on the puzzle's squares, but not on their order.
inline std::string digest_of(const puzzle& problem) {
    const auto term = [](std::uint64_t kind, square at) {
        return detail::scramble(kind << 60U | static_cast<std::uint64_t>(at.row) << 30U |
                                static_cast<std::uint64_t>(at.column));
    };
    std::uint64_t sum = term(1, {0, problem.size()});
    for (const square at : problem.queens()) sum += term(2, at);
    for (const square at : problem.blocked()) sum += term(3, at);
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[(sum >> shift) % 16];
    return digits;
}

/// One line, with its end.
inline std::string to_json(const record& entry) {
    using std::to_string;
    return R"({"format":)" + to_string(format_version) + R"(,"release":")" + entry.release + R"(","size":)" +
           to_string(entry.size) + R"(,"digest":")" + entry.digest + R"(","counted":")" + entry.counted +
           R"(","shard":)" + to_string(entry.shard.index) + R"(,"shards":)" + to_string(entry.shard.total) +
           R"(,"count":)" + to_string(entry.count) + "}\n";
}

/// Throws `failure` unless a whole record of a known version comes next.
inline record read_record(text_input& input) {
    if (!input.rest().starts_with('{'))
        input.fail("expected a record from count --format json, but found " + quote(input.rest()));
    std::map<std::string, std::string> fields;
    take_json_object(input, [&](const std::string& key, const flat_list& value) {
        fields[key] = value.depth == 0 ? trim(value.items, "\n") : "[...]";
        if (key == "format" && fields[key] != std::to_string(format_version))
            input.fail("this record has format " + quote(fields[key]) +
                       ", not 1: is it from a later release?");
    });

    const auto text = [&](const std::string& key) {
        const auto field = fields.extract(key);
        if (!field) input.fail("this record has no " + quote(key));
        return field.mapped();
    };
    const auto number = [&]<std::integral Number>(const std::string& key, Number& value) {
        const std::string digits = text(key);
        const auto parsed = parse_number<Number>(digits);
        if (!parsed) input.fail(quote(key) + " cannot be " + quote(digits));
        value = parsed.value_or(0);
    };
    text("format");
    record entry{
        .release = text("release"), .digest = text("digest"), .counted = text("counted"), .shard = {}};
    number("size", entry.size);
    number("shard", entry.shard.index);
    number("shards", entry.shard.total);
    number("count", entry.count);
    if (!fields.empty()) input.fail("unknown key " + quote(fields.begin()->first));
    if (entry.shard.index >= entry.shard.total) input.fail("\"shard\" must be less than \"shards\"");
    return entry;
}

}  // namespace nqueens::cli
