#include "search/rows/kernel.hpp"

namespace nqueens::detail {

std::vector<kernel> usable_kernels() {
    std::vector<kernel> kernels;
#if defined(__x86_64__)
    __builtin_cpu_init();  // A search may start in a static initialiser, before the runtime has looked.
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("popcnt"))
        kernels.push_back(avx512_kernel);
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt")) kernels.push_back(avx2_kernel);
#elif defined(__AARCH64EL__)
    kernels.push_back(neon_kernel);
#endif
    kernels.push_back(portable_kernel);
    return kernels;
}

kernel fastest_kernel() { return usable_kernels().front(); }

}  // namespace nqueens::detail
