#pragma once

#include <nqueens/config.hpp>

#include <stdexcept>

namespace nqueens {

/// Thrown once `should_stop` returns true, so that a stopped search never looks like a finished one.
class NQUEENS_API search_stopped : public std::runtime_error {
public:
    search_stopped() : std::runtime_error("the search was stopped before it finished") {}
};

}  // namespace nqueens
