#ifdef __x86_64__

#include "counting/halves/halves_kernel.hpp"

// Only what follows is compiled for these instructions.
#include "search/vectors/avx512.hpp"

#include "counting/halves/vector_deal.hpp"

namespace nqueens::detail {

constinit const halves_kernel avx512_halves_kernel{"avx512", &count_by_dealing<avx512>};

}  // namespace nqueens::detail

NQUEENS_END_OF_TARGET

#endif
