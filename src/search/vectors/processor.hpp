#pragma once

// What an x86-64 processor can do beyond the baseline. Not every toolchain links __builtin_cpu_supports.

#ifdef __x86_64__

#include <cpuid.h>

#include <cstdint>

namespace nqueens::detail {

/// Each includes those before it, and `popcnt`.
enum class x86_vectors : std::uint8_t { baseline, avx2, avx512, vbmi2 };

inline x86_vectors ask_processor() noexcept {
    const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
    unsigned unused = 0;
    unsigned basic = 0;
    unsigned extended = 0;
    unsigned more_extended = 0;
    __get_cpuid(1, &unused, &unused, &basic, &unused);
    __get_cpuid_count(7, 0, &unused, &extended, &more_extended, &unused);
    if (!has(basic, bit_OSXSAVE | bit_AVX | bit_POPCNT) || !has(extended, bit_AVX2))
        return x86_vectors::baseline;

    // The operating system must also save the wider registers.
    constexpr unsigned avx_state = 0x06;
    constexpr unsigned avx512_state = 0xE6;
    unsigned saved = 0;  // NOLINT(misc-const-correctness): the next line writes it.
    asm volatile("xgetbv" : "=a"(saved), "=d"(unused) : "c"(0));
    if (!has(saved, avx_state)) return x86_vectors::baseline;
    if (!has(saved, avx512_state) || !has(extended, bit_AVX512F | bit_AVX512VL)) return x86_vectors::avx2;
    if (!has(extended, bit_AVX512BW) || !has(more_extended, bit_AVX512VBMI2 | bit_AVX512BITALG))
        return x86_vectors::avx512;
    return x86_vectors::vbmi2;
}

/// Asked once, since in a virtual machine that takes longer than a small search.
inline x86_vectors usable_vectors() noexcept {
    static const x86_vectors found = ask_processor();
    return found;
}

}  // namespace nqueens::detail

#endif
