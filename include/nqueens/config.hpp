#pragma once

// A missing file ends the compilation with this one message; #error would bury it under hundreds.
#if __cplusplus < 202002L
#include <nqueens needs C++20: compile with -std=c++20 or later>
#endif

#define NQUEENS_VERSION_MAJOR 1
#define NQUEENS_VERSION_MINOR 0
#define NQUEENS_VERSION_PATCH 0

/// The release as one number: 1.2.3 is 10203.
#define NQUEENS_VERSION (NQUEENS_VERSION_MAJOR * 10000 + NQUEENS_VERSION_MINOR * 100 + NQUEENS_VERSION_PATCH)

/// Marks what the shared library exports.
#define NQUEENS_API [[gnu::visibility("default")]]
