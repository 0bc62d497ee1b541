#pragma once

#include <cstdint>
#include <stdexcept>

namespace nqueens::cli {

enum class exit_status : std::uint8_t { done = 0, no_solution = 1, failed = 2, timed_out = 3 };

/// Bad usage, bad input or a failed write. The message may quote the user's text as it came.
class failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file that was not understood.
class bad_input : public failure {
public:
    using failure::failure;
};

}  // namespace nqueens::cli
