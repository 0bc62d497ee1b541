#include "search/rows/vector_pass.hpp"
#include "search/vectors/portable.hpp"

namespace nqueens::detail {

constinit const kernel portable_kernel{"portable", passes_for<portable>()};

}  // namespace nqueens::detail
