#pragma once

// What the command line asks for, checked as far as that needs no file.

#include <nqueens/count.hpp>
#include <nqueens/solutions.hpp>

#include "write/formats.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace nqueens::cli {

/// What `list` and `count` share.
struct search_request {
    std::string source;  ///< A size, a path or "-".
    std::vector<std::string> queens;
    std::vector<std::string> blocked;
    bool fundamental = false;
    std::optional<double> timeout_seconds;
};

using board_or_path = std::variant<board, std::string>;

struct list_request {
    search_request search;
    std::optional<std::uint64_t> take;
    output_format format = output_formats.front();
    nqueens::order order = nqueens::order::automatic;
    bool random = false;
    std::optional<std::uint64_t> seed;
    std::optional<board_or_path> after;
    nqueens::shard shard;
};

struct count_request {
    search_request search;
    unsigned threads = 0;
    nqueens::shard shard;
    bool as_record = false;
};

struct check_request {
    std::string path;
};

struct sum_request {
    std::vector<std::string> paths;
};

/// The answer to --help or --version.
struct text_request {
    std::string text;
};

using request = std::variant<list_request, count_request, check_request, sum_request, text_request>;

/// Such as "1.0.0".
std::string release();

/// Takes the arguments after the program's name. Throws `failure` on bad usage.
request parse_arguments(std::vector<std::string> arguments);

}  // namespace nqueens::cli
