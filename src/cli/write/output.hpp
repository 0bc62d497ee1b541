#pragma once

#include "deadline.hpp"
#include "failure.hpp"
#include "system.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <system_error>

namespace nqueens::cli {

/// Buffered standard output. A failed write throws `failure`. Nothing is flushed on destruction,
/// where a failure could not be reported.
class output {
public:
    output& operator<<(std::string_view text) {
        used_ += text.copy(room_for(text.size()), text.size());
        return *this;
    }

    output& operator<<(char c) { return *this << std::string_view(&c, 1); }

    output& operator<<(int number) {
        used_ = write_number(room_for(longest_number), number) - buffer_.data();
        return *this;
    }

    void repeat(char c, std::size_t count) {
        std::fill_n(room_for(count), count, c);
        used_ += count;
    }

    /// The numbers with spaces between them, and a newline.
    void write_line(std::span<const int> numbers) {
        constexpr std::size_t most_at_once = 256;
        for (std::size_t done = 0; done < numbers.size(); done += most_at_once) {
            char* at = room_for(most_at_once * longest_number);
            for (const int number : numbers.subspan(done, std::min(numbers.size() - done, most_at_once))) {
                at = write_number(at, number);
                *at++ = ' ';
            }
            used_ = at - buffer_.data();
        }
        if (numbers.empty()) *this << ' ';
        buffer_[used_ - 1] = '\n';  // Over the last space.
    }

    void flush() {
        // A large write would hide a slow reader's progress from the watchdog.
        const std::size_t most_at_once = limit_.is_set() ? 4096 : buffer_.size();
        for (std::string_view rest(buffer_.data(), std::exchange(used_, 0)); !rest.empty();
             limit_.note_progress()) {
            const std::ptrdiff_t written = write_some(stream::output, rest.substr(0, most_at_once));
            if (written < 0)
                throw failure("cannot write to standard output: " + std::generic_category().message(errno));
            rest.remove_prefix(written);
        }
    }

    /// Lets this deadline's watchdog see that the reader is taking the output.
    void report_to(const deadline& limit) { limit_ = limit; }

private:
    static constexpr std::size_t longest_number = 12;  // With a space.

    /// Returns the end of the digits. On a small board, a branch between one digit and two would be
    /// mispredicted so often that writing a board cost more than finding it.
    static char* write_number(char* at, unsigned number) {
        static constexpr auto digits = [] {
            std::array<std::array<char, 2>, 100> table{};
            for (unsigned each = 0; each < table.size(); ++each)
                table[each] = {numerals[each > 9 ? each / 10 : each], numerals[each % 10]};
            return table;
        }();
        if (number >= digits.size()) return std::to_chars(at, at + longest_number, number).ptr;
        std::memcpy(at, &digits[number], 2);
        return at + (number > 9 ? 2 : 1);
    }

    char* room_for(std::size_t count) {
        if (used_ + count > buffer_.size()) flush();
        if (count > buffer_.size()) buffer_.resize(count);
        return &buffer_[used_];
    }

    std::string buffer_ = std::string(65'536, ' ');
    std::size_t used_ = 0;
    deadline limit_;
};

}  // namespace nqueens::cli
