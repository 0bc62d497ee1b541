#pragma once

// What an x86-64 processor can do beyond the baseline. Not every toolchain links __builtin_cpu_supports.

#ifdef __x86_64__

#include <cpuid.h>

#include <cstdint>

namespace nqueens::detail {

/// Each includes those before it, and `popcnt`.
enum class x86_vectors : std::uint8_t { baseline, avx2, avx512 };

inline x86_vectors ask_processor() noexcept {
    const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
    unsigned unused = 0;
    unsigned basic = 0;
    unsigned extended = 0;
    __get_cpuid(1, &unused, &unused, &basic, &unused);
    __get_cpuid_count(7, 0, &unused, &extended, &unused, &unused);
    if (!has(basic, bit_OSXSAVE | bit_AVX | bit_POPCNT) || !has(extended, bit_AVX2))
        return x86_vectors::baseline;

    // The operating system must also save the wider registers.
    constexpr unsigned avx_state = 0x06;
    constexpr unsigned avx512_state = 0xE6;
    unsigned saved = 0;  // NOLINT(misc-const-correctness): the next line writes it.
    asm volatile("xgetbv" : "=a"(saved), "=d"(unused) : "c"(0));
    if (has(saved, avx512_state) && has(extended, bit_AVX512F)) return x86_vectors::avx512;
    return has(saved, avx_state) ? x86_vectors::avx2 : x86_vectors::baseline;
}

/// Asked once, since in a virtual machine that takes longer than a small search.
inline x86_vectors usable_vectors() noexcept {
    static const x86_vectors found = ask_processor();
    return found;
}

}  // namespace nqueens::detail

#endif
