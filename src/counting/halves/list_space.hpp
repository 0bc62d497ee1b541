#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace nqueens::detail {

/// Some neighbouring entries of a `list_space`.
struct stacked_list {
    std::size_t begin = 0;
    std::size_t size = 0;
};

/// What a kernel throws if its lists outgrow the `list_space`.
struct lists_too_long {};

/// A view of all the memory that one thread's kernel uses. The lists form a stack: a new list starts after
/// the newest one. Each field of an entry has its own array, so that a vector load gets that field of
/// neighbouring entries.
struct list_space {
    static constexpr std::size_t most_table_lanes = 8;
    static constexpr std::size_t most_bytes = std::size_t{1} << 28U;

    /// The join's tables have one vector for each value of each byte of a key.
    static constexpr std::size_t table_words = sizeof(std::uint64_t) * 256 * most_table_lanes;

    [[nodiscard]] std::uint32_t* field(std::size_t index) const noexcept { return fields + index * capacity; }

    std::uint32_t* tables;
    std::uint32_t* fields;
    std::size_t capacity;  ///< In entries.
};

/// Owns a `list_space`. Pages that are never written take no memory.
class list_memory {
public:
    /// At most `list_space::most_bytes`.
    explicit list_memory(std::size_t bytes_for_lists)
        : list_words_(bytes_for_lists / sizeof(std::uint32_t)),
          words_(new std::uint32_t[line_words + list_space::table_words + list_words_]) {}

    /// Every array starts on a cache line.
    [[nodiscard]] list_space divided_into(std::size_t field_count) const noexcept {
        const std::size_t past_line =
            reinterpret_cast<std::uintptr_t>(words_.get()) / sizeof(std::uint32_t) % line_words;
        std::uint32_t* const first = words_.get() + (line_words - past_line);
        return {first, first + list_space::table_words, list_words_ / field_count / line_words * line_words};
    }

private:
    static constexpr std::size_t line_words = 16;

    std::size_t list_words_;
    std::unique_ptr<std::uint32_t[]> words_;  // NOLINT(*-avoid-c-arrays): a vector would write every page.
};

}  // namespace nqueens::detail
