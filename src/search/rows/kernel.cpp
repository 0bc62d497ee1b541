#include "search/rows/kernel.hpp"

#include "search/vectors/processor.hpp"

#include <algorithm>

namespace nqueens::detail {

std::vector<kernel> usable_kernels() {
    std::vector<kernel> kernels;
#if defined(__x86_64__)
    if (usable_vectors() >= x86_vectors::vbmi2)
        kernels.push_back({"avx512_vbmi2", avx512_kernel.wide, vbmi2_passes});
    if (usable_vectors() >= x86_vectors::avx512) kernels.push_back(avx512_kernel);
    if (usable_vectors() >= x86_vectors::avx2) kernels.push_back(avx2_kernel);
#elif defined(__AARCH64EL__)
    kernels.push_back(neon_kernel);
#endif
    kernels.push_back(portable_kernel);
    return kernels;
}

kernel fastest_kernel() {
    static const kernel fastest = usable_kernels().front();
    return fastest;
}

kernel for_listing(std::span<const kernel> fastest_first) {
    kernel chosen = fastest_first.front();
    const auto narrowest = std::ranges::find_if(fastest_first, [](const kernel& each) {
        return !std::holds_alternative<passes<std::uint32_t>>(each.narrow);
    });
    if (narrowest != fastest_first.end()) chosen.narrow = narrowest->narrow;
    return chosen;
}

kernel fastest_listing_kernel() {
    static const kernel fastest = for_listing(usable_kernels());
    return fastest;
}

}  // namespace nqueens::detail
