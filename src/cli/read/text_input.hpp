#pragma once

#include "system.hpp"

#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace nqueens::cli {

/// The most text that one puzzle or board may take.
inline constexpr std::size_t max_item_bytes = std::size_t{256} << 20U;

struct numbered_line {
    std::size_t number = 0;  ///< From 1.
    std::string text;
};

/// The lines of a file as UTF-8, with plain characters for fancy ones, such as Q for a chess queen.
/// It never waits for more input than the line that was asked for.
class text_input {
public:
    text_input(std::string name, byte_source bytes, std::size_t item_limit = max_item_bytes);

    /// A file, or standard input for "-". `before_wait` is called before each read.
    static text_input open(const std::string& path, const std::function<void()>& before_wait = nullptr);

    /// Moves to the next line, and so invalidates all views. False at the end.
    bool next_line();

    /// A line below this one, where 0 is the next. It is empty past the end.
    std::string_view peek_line(std::size_t index = 0);

    /// What has not been skipped of this line.
    [[nodiscard]] std::string_view rest() const { return std::string_view(line_.text).substr(skipped_); }
    void skip(std::size_t count) noexcept { skipped_ += count; }

    /// Starts a new allowance of text.
    void start_item() noexcept { item_bytes_ = 0; }

    [[nodiscard]] std::size_t line() const noexcept { return line_.number; }
    [[nodiscard]] std::string place(std::size_t line) const { return name_ + ':' + std::to_string(line); }

    /// These throw a `bad_input` that names the file and the line.
    [[noreturn]] void fail(const std::string& cause) const { fail_at(line(), cause); }
    [[noreturn]] void fail_at(std::size_t line, const std::string& cause) const;

private:
    class unit_stream;

    bool decode(numbered_line& line);

    std::string name_;
    std::shared_ptr<unit_stream> units_;
    numbered_line line_{1, ""};
    std::size_t skipped_ = 0;
    std::deque<numbered_line> peeked_;
    std::size_t lines_begun_ = 1;
    bool is_line_ended_ = false;
    std::size_t item_limit_;
    std::size_t item_bytes_ = 0;
};

}  // namespace nqueens::cli
