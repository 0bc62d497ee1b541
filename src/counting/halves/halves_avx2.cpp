#ifdef __x86_64__

#include "counting/halves/halves_kernel.hpp"

// Only what follows is compiled for these instructions.
#include "search/vectors/avx2.hpp"

#include "counting/halves/vector_deal.hpp"

namespace nqueens::detail {

constinit const halves_kernel avx2_halves_kernel{"avx2", &count_by_dealing<avx2<std::uint32_t>>};

}  // namespace nqueens::detail

NQUEENS_END_OF_TARGET

#endif
