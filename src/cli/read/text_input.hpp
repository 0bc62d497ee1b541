#pragma once

#include "read/byte_source.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace nqueens::cli {

/// The most text that one puzzle or board may take.
inline constexpr std::size_t max_item_bytes = std::size_t{256} << 20U;

/// A stream of UTF-8 text with "\n" for every kind of line end, and without its byte-order mark.
/// It knows its name and line, for error messages.
class text_input {
public:
    text_input(std::string name, byte_source bytes);

    /// The text ahead, without consuming it: what has arrived, and at least `count` bytes unless
    /// it ends first. The view lasts until the next call that reads.
    std::string_view peek(std::size_t count);

    /// Consumes text that `peek` has shown.
    void skip(std::size_t count);

    /// Consumes a line and returns it without its end. The view lasts until the next call that reads.
    std::optional<std::string_view> read_line();

    /// The line, from 1, of the byte consumed last.
    [[nodiscard]] std::size_t line() const noexcept { return line_; }
    [[nodiscard]] const std::string& name() const noexcept { return name_; }

    /// Starts a new allowance of `max_item_bytes`.
    void start_item() noexcept { item_bytes_ = 0; }

    /// These throw a `failure` that names the file and the line.
    [[noreturn]] void fail(const std::string& cause) const { fail_at(line_, cause); }
    [[noreturn]] void fail_at(std::size_t line, const std::string& cause) const;
    [[noreturn]] void fail_as_too_large() const;

private:
    bool read_more();

    std::string name_;
    byte_source bytes_;
    std::string buffer_;
    std::size_t consumed_ = 0;
    std::size_t item_bytes_ = 0;
    std::size_t line_ = 1;
    bool after_line_end_ = false;
    bool after_carriage_return_ = false;
    bool ended_ = false;
};

}  // namespace nqueens::cli
