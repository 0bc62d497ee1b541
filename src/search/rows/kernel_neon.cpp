#ifdef __AARCH64EL__

#include "search/rows/vector_pass.hpp"
#include "search/vectors/neon.hpp"

namespace nqueens::detail {

constinit const kernel neon_kernel{"neon", passes_for<neon<std::uint32_t>>(),
                                   passes_for<neon<std::uint16_t>>()};

}  // namespace nqueens::detail

#endif
