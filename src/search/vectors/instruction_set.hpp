#pragma once

// An engine writes its vector code once, as a template on an instruction set, and compiles it in one source
// file for each header of this folder. The x86 headers switch the compiler to their instructions, until
// NQUEENS_END_OF_TARGET. The linker must never merge such code with code that any processor may run, so:
//
// 1. The source file first includes every header that ordinary files include too, then the instruction
//    set's header, and then the template's.
// 2. Every function of the vector code belongs to a template on the instruction set. Each instruction set
//    is in an unnamed namespace, which keeps those functions private to their source file.

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#ifdef __clang__
#define NQUEENS_END_OF_TARGET _Pragma("clang attribute pop")
#else
#define NQUEENS_END_OF_TARGET  // GCC keeps the target to the end of the file.
#endif

namespace nqueens::detail {

/// The type of one lane of a vector.
template <class T>
concept lane = std::same_as<T, std::uint16_t> || std::same_as<T, std::uint32_t>;

/// `select_nonzero(tested)` selects some lanes. Its `store(to, values)` writes those lanes of any vector side
/// by side, and may overwrite a vector's length.
template <class Isa>
concept packs_lanes = requires(typename Isa::words values, typename Isa::word* to) {
    Isa::select_nonzero(values).store(to, values);
};

/// The same for two vectors whose lanes alternate in memory. `load_pairs` may put the pairs into the lanes in
/// any order, but `store_pairs` must restore the order that they had in memory.
template <class Isa>
concept packs_pairs = requires(typename Isa::words values, typename Isa::word* to) {
    Isa::load_pairs(to, values, values);
    Isa::select_nonzero(values).store_pairs(to, values, values);
};

/// What an instruction set supplies for one width of lane. `words` is a vector of `word`. `shift_by(bits)` is
/// the fastest right operand for shifting every lane. `bit_index(values)` is the index of each lane's only
/// set bit.
template <class Isa>
concept instruction_set = lane<typename Isa::word> && requires(typename Isa::words values) {
    values << Isa::shift_by(1);
    Isa::bit_index(values);
    { Isa::select_nonzero(values).count } -> std::convertible_to<std::size_t>;
} && (packs_lanes<Isa> || packs_pairs<Isa>);

/// The unit that an instruction set packs: a lane, or a pair of 16-bit lanes.
template <instruction_set Isa>
using packed_unit = std::conditional_t<packs_lanes<Isa>, typename Isa::word, std::uint32_t>;

/// For each set of dropped lanes, given as bits, the shuffle that packs the others to the front.
/// A shuffle moves each lane in `Pieces` pieces.
template <std::unsigned_integral Piece, std::size_t Lanes, std::size_t Pieces>
consteval auto packing_shuffles() {
    std::array<std::array<Piece, Lanes * Pieces>, std::size_t{1} << Lanes> shuffles{};
    for (std::size_t dropped = 0; dropped < shuffles.size(); ++dropped) {
        std::size_t kept = 0;
        for (std::size_t piece = 0; piece < Lanes * Pieces; ++piece) {
            if ((dropped >> (piece / Pieces) & 1U) == 0)
                shuffles[dropped][kept++] = static_cast<Piece>(piece);
        }
    }
    return shuffles;
}

}  // namespace nqueens::detail
