#ifdef __x86_64__

#include "search/rows/kernel.hpp"

// Only what follows is compiled for these instructions.
#include "search/vectors/vbmi2.hpp"

#include "search/rows/vector_pass.hpp"

namespace nqueens::detail {

constinit const passes<std::uint16_t> vbmi2_passes = passes_for<vbmi2>();

}  // namespace nqueens::detail

NQUEENS_END_OF_TARGET

#endif
