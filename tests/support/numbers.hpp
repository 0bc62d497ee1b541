#pragma once

#include <nqueens/generator.hpp>

namespace nqueens::testing {

/// Yields 1 to `last`, and records how far it has run.
inline generator<int> numbers(int last, int* computed = nullptr) {
    for (int number = 1; number <= last; ++number) {
        if (computed != nullptr) *computed = number;
        co_yield number;
    }
}

constexpr bool is_even(int number) { return number % 2 == 0; }

}  // namespace nqueens::testing
