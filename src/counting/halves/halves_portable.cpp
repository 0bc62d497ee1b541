#include "counting/halves/vector_deal.hpp"
#include "search/vectors/portable.hpp"

namespace nqueens::detail {

constinit const halves_kernel portable_halves_kernel{"portable", &count_by_dealing<portable>};

}  // namespace nqueens::detail
