#pragma once

#include "system.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace nqueens::cli {

/// The most text that one puzzle or board may take.
inline constexpr std::size_t max_item_bytes = std::size_t{256} << 20U;

/// Appends a character as UTF-8, or the plain one that stands for it, such as Q for a chess queen.
void append_character(std::string& text, unsigned code);

/// A stream of UTF-8 text with "\n" for every kind of line end. It knows its name and line, for messages.
class text_input {
public:
    text_input(std::string name, byte_source bytes, std::size_t item_limit = max_item_bytes);

    /// A file, or standard input for "-". `before_wait` is called before each read.
    static text_input open(const std::string& path, const std::function<void()>& before_wait = nullptr);

    /// The text ahead: what has arrived, and at least `count` bytes unless it ends first. This view and
    /// that of `peek_line` last until the next call of either.
    std::string_view peek(std::size_t count) {
        while (text_.size() - consumed_ < count && read_more()) {
        }
        return std::string_view(text_).substr(consumed_);
    }

    /// The line that starts `offset` bytes ahead, without its end.
    std::optional<std::string_view> peek_line(std::size_t offset = 0);

    /// Consumes text that has been peeked at.
    void skip(std::size_t count) {
        const std::string_view skipped = std::string_view(text_).substr(consumed_, count);
        line_ += std::ranges::count(skipped, '\n');
        consumed_ += skipped.size();
        item_bytes_ += skipped.size();
    }

    /// Replaces text that has been peeked at by as much other text.
    void overwrite(std::string_view text) { text_.replace(consumed_, text.size(), text); }

    /// Starts a new allowance of text.
    void start_item() noexcept { item_bytes_ = 0; }

    /// The line, from 1, of the next byte.
    [[nodiscard]] std::size_t line() const noexcept { return line_; }
    [[nodiscard]] const std::string& name() const noexcept { return name_; }
    [[nodiscard]] std::string place(std::size_t line) const { return name_ + ':' + std::to_string(line); }

    /// These throw a `bad_input` that names the file and the line.
    [[noreturn]] void fail(const std::string& cause) const { fail_at(line_, cause); }
    [[noreturn]] void fail_at(std::size_t line, const std::string& cause) const;
    [[noreturn]] void fail_as_too_large() const;

private:
    class decoder;

    bool read_more();

    std::string name_;
    std::shared_ptr<decoder> decoder_;
    std::string text_;
    std::size_t consumed_ = 0;
    std::size_t item_limit_;
    std::size_t item_bytes_ = 0;
    std::size_t line_ = 1;
};

}  // namespace nqueens::cli
