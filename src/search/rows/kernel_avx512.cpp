#ifdef __x86_64__

#include "search/rows/kernel.hpp"

// Only what follows is compiled for these instructions.
#include "search/vectors/avx512.hpp"

#include "search/rows/vector_pass.hpp"

namespace nqueens::detail {

constinit const kernel avx512_kernel{"avx512", passes_for<avx512>()};

}  // namespace nqueens::detail

NQUEENS_END_OF_TARGET

#endif
