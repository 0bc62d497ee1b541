#ifdef __x86_64__

#include "search/rows/kernel.hpp"

// Only what follows is compiled for these instructions.
#include "search/vectors/avx2.hpp"

#include "search/rows/vector_pass.hpp"

namespace nqueens::detail {

constinit const kernel avx2_kernel{"avx2", passes_for<avx2<std::uint32_t>>(),
                                   passes_for<avx2<std::uint16_t>>()};

}  // namespace nqueens::detail

NQUEENS_END_OF_TARGET

#endif
