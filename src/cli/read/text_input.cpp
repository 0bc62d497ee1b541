#include "read/text_input.hpp"

#include "failure.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace nqueens::cli {

text_input::text_input(std::string name, byte_source bytes)
    : name_(std::move(name)), bytes_(as_utf8(std::move(bytes))) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    while (peek(byte_order_mark.size()).starts_with(byte_order_mark)) skip(byte_order_mark.size());
}

std::string_view text_input::peek(std::size_t count) {
    while (buffer_.size() - consumed_ < count && read_more()) {
    }
    return std::string_view(buffer_).substr(consumed_);
}

void text_input::skip(std::size_t count) {
    for (const char c : std::string_view(buffer_).substr(consumed_, count)) {
        line_ += std::exchange(after_line_end_, c == '\n') ? 1 : 0;
    }
    consumed_ += count;
    item_bytes_ += count;
    if (item_bytes_ > max_item_bytes) fail_as_too_large();
}

std::optional<std::string_view> text_input::read_line() {
    for (std::size_t searched = 0;;) {
        const std::string_view ahead = peek(searched + 1);
        if (ahead.empty()) return std::nullopt;
        const std::size_t end = ahead.find('\n', searched);
        if (end != std::string_view::npos || ahead.size() == searched) {
            skip(std::min(end, ahead.size() - 1) + 1);
            return ahead.substr(0, end);
        }
        searched = ahead.size();
        if (item_bytes_ + searched > max_item_bytes) {
            skip(1);  // So that the message names this line.
            fail_as_too_large();
        }
    }
}

void text_input::fail_at(std::size_t line, const std::string& cause) const {
    throw failure(name_ + ':' + std::to_string(line) + ": " + cause);
}

void text_input::fail_as_too_large() const {
    fail("too large: the limit for one puzzle or board is " + std::to_string(max_item_bytes >> 20U) + " MB");
}

bool text_input::read_more() {
    if (ended_) return false;
    buffer_.erase(0, std::exchange(consumed_, 0));
    std::array<char, 65'536> chunk;  // NOLINT(*-member-init): only the part read is used.
    const std::string_view arrived(chunk.data(), bytes_(chunk));
    ended_ = arrived.empty();
    if (!after_carriage_return_ && arrived.find('\r') == std::string_view::npos) {
        buffer_ += arrived;
        return !ended_;
    }
    for (const char c : arrived) {
        const bool ends_crlf = std::exchange(after_carriage_return_, c == '\r') && c == '\n';
        if (!ends_crlf) buffer_ += c == '\r' ? '\n' : c;
    }
    return !ended_;
}

}  // namespace nqueens::cli
