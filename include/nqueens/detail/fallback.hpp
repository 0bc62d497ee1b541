#pragma once

// A program written against release 1.0 may have its own `to_svg(const board&)`. Argument-dependent lookup
// would find ours beside it, and neither would win. So each function that came later is there twice:
//
//   - a plain one in `since_1_1`, which `nqueens::name` finds, and which can be passed by name;
//   - a template in `detail::fallback`, which only argument-dependent lookup finds, and which loses to a
//     program's own function.
//
// For the same reason, the free functions that the headers need for themselves are in `detail::no_adl`,
// which has no types, and so is never searched.

#include <nqueens/config.hpp>

namespace nqueens {

namespace since_1_1 {}
using namespace since_1_1;

namespace detail::fallback {

/// As a base class, it brings this namespace into the lookup.
struct with_fallbacks {};

}  // namespace detail::fallback
}  // namespace nqueens
