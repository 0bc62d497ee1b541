#pragma once

// A missing file ends the compilation with this one message; #error would bury it under hundreds.
#if defined(_MSC_VER) && !defined(__clang__)
#include <nqueens does not support MSVC: use MinGW-w64, or GCC or Clang under WSL>
#elif __cplusplus < 202002L
#include <nqueens needs C++20: compile with -std=c++20 or later>
#endif

#include <version>

// Apple's Clang 15 is LLVM 16. Clang 15 and older cannot compile std::views.
#if defined(NQUEENS_ALLOW_OLD_COMPILER)
// For an older clangd or clang-tidy, which only reads what a newer compiler builds.
#elif defined(__clang__) && __clang_major__ < (defined(__apple_build_version__) ? 15 : 16)
#include <nqueens needs Clang 16 or later: for an older clangd or clang-tidy, define NQUEENS_ALLOW_OLD_COMPILER>
#elif defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 11
#include <nqueens needs GCC 11 or later>
#elif defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 160000
#include <nqueens needs libc++ 16 or later>
#elif defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE < 11
#include <nqueens needs libstdc++ 11 or later>
#endif

#define NQUEENS_VERSION_MAJOR 1
#define NQUEENS_VERSION_MINOR 4
#define NQUEENS_VERSION_PATCH 0

/// The release as one number: 1.2.3 is 10203.
#define NQUEENS_VERSION (NQUEENS_VERSION_MAJOR * 10000 + NQUEENS_VERSION_MINOR * 100 + NQUEENS_VERSION_PATCH)

/// Marks what the shared library exports. MinGW exports everything.
#ifdef _WIN32
#define NQUEENS_API
#else
#define NQUEENS_API [[gnu::visibility("default")]]
#endif

/// Marks the types that hold a standard container. libstdc++'s debug mode lays those out differently, so
/// a program and a library that disagree about it must fail to link, and not crash.
#ifdef _GLIBCXX_DEBUG
#define NQUEENS_CONTAINER_ABI [[gnu::abi_tag("needs_nqueens_built_with_GLIBCXX_DEBUG")]]
#else
#define NQUEENS_CONTAINER_ABI
#endif
