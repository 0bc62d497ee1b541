#pragma once

// What an x86-64 processor can do beyond the baseline. Code for either set also uses `popcnt`.

#ifdef __x86_64__

namespace nqueens::detail {

inline bool has_avx2() noexcept {
    __builtin_cpu_init();  // A search may start in a static initialiser, before the runtime has looked.
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
}

inline bool has_avx512() noexcept { return has_avx2() && __builtin_cpu_supports("avx512f"); }

}  // namespace nqueens::detail

#endif
