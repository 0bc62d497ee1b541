#pragma once

#include <nqueens/config.hpp>

#include <concepts>
#include <cstdio>
#include <cstdlib>
#include <exception>

namespace nqueens::detail {

/// Throws an Error. Where exceptions are off, it prints the cause and aborts.
template <std::derived_from<std::exception> Error>
[[noreturn, gnu::cold, gnu::noinline]] void fail(const char* cause) {
#ifdef __cpp_exceptions
    throw Error(cause);
#else
    static_cast<void>(std::fprintf(stderr, "%s\n", cause));
    std::abort();
#endif
}

}  // namespace nqueens::detail
