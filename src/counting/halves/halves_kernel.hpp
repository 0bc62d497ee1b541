#pragma once

// What the vector code of this engine works on, and how to get it. No instruction set shows here.

#include "counting/halves/key_layout.hpp"
#include "counting/halves/list_space.hpp"
#include "counting/halves/split_board.hpp"
#include "search/step_meter.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace nqueens::detail {

/// A board, and what a kernel needs to know about it.
struct deal_plan {
    explicit deal_plan(const split_board& start)
        : board(start), columns(start.dealing_order()), keys(start) {}

    split_board board;
    std::vector<int> columns;
    key_layout keys;
};

struct halves_kernel {
    std::string_view name;
    /// Each half must have an open row. Throws `lists_too_long` if the memory is too small.
    std::uint64_t (*count)(const deal_plan& plan, const list_memory& memory, step_meter& meter);
};

extern const halves_kernel portable_halves_kernel;
extern const halves_kernel avx2_halves_kernel;    // On x86-64 only.
extern const halves_kernel avx512_halves_kernel;  // On x86-64 only.
extern const halves_kernel neon_halves_kernel;    // On AArch64 only.

/// The kernels that this processor can run, the fastest first. All give the same counts.
std::vector<halves_kernel> usable_halves_kernels();

}  // namespace nqueens::detail
