#ifdef __AARCH64EL__

#include "counting/halves/vector_deal.hpp"
#include "search/vectors/neon.hpp"

namespace nqueens::detail {

constinit const halves_kernel neon_halves_kernel{"neon", &count_by_dealing<neon<std::uint32_t>>};

}  // namespace nqueens::detail

#endif
