#include "read/text_input.hpp"

#include "failure.hpp"

#include <rapidjson/encodedstream.h>

#include <algorithm>
#include <array>
#include <utility>

namespace nqueens::cli {
namespace {

/// Replaces the last character if a plainer one says the same.
void simplify_end(std::string& text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 11> plain{{
        {"♕", "Q"},
        {"♛", "Q"},
        {"│", "|"},
        {"“", "\""},
        {"”", "\""},
        {"‘", "'"},
        {"’", "'"},
        {"\u00A0", " "},  // A no-break space.
        {"\uFEFF", ""},   // A byte-order mark where two files were joined.
        {"\uFE0E", ""},   // These two follow a glyph pasted as text or as an emoji.
        {"\uFE0F", ""},
    }};
    for (const auto& [fancy, simple] : plain) {
        if (text.ends_with(fancy)) text.replace(text.size() - fancy.size(), fancy.size(), simple);
    }
}

}  // namespace

void append_character(std::string& text, unsigned code) {
    struct {
        using Ch [[maybe_unused]] = char;
        void Put(char c) const { *text += c; }
        std::string* text;
    } end{&text};
    rapidjson::UTF8<>::Encode(end, code);
    simplify_end(text);
}

/// A `byte_source` as the stream that RapidJSON reads.
struct byte_stream {
    using Ch = char;

    const char* Peek4() {
        std::fill_n(buffer.begin(), 4, ' ');
        while (size < 4 && fill()) {
        }
        return buffer.data();
    }

    char Take() {
        if (next == size) {
            next = size = 0;
            is_past_end = !fill();
        }
        return is_past_end ? '\0' : buffer[next++];
    }

    /// Takes the bytes at hand that need no decoding, which is most of any large file.
    std::string_view take_plain(std::size_t most) {
        const std::string_view ahead(buffer.data() + next, std::min(size - next, most));
        const std::string_view plain(ahead.begin(), std::ranges::find_if(ahead, [](unsigned char byte) {
                                         return byte >= 0x80 || byte == '\r';
                                     }));
        next += plain.size();
        return plain;
    }

    bool fill() {
        const std::size_t count = source ? source(std::span(buffer).subspan(size)) : 0;
        if (count == 0) source = nullptr;  // A terminal would wait again.
        size += count;
        return count > 0;
    }

    byte_source source;
    std::array<char, 65'536> buffer{};
    std::size_t next = 0;
    std::size_t size = 0;
    bool is_past_end = false;
};

class text_input::decoder {
public:
    using Ch = unsigned;

    explicit decoder(byte_source source) : bytes_{std::move(source)} {}

    /// Appends the characters that have arrived, up to about `most` bytes. False at the end.
    bool append_to(std::string& text, std::size_t most) {
        const bool is_utf8 = GetType() == rapidjson::kUTF8;
        for (unsigned code = 0; most > 0; --most) {
            // UTF-8 is passed on byte by byte, so that a message can show a broken one.
            if (is_utf8) code = Take();
            if (!is_utf8 && !rapidjson::AutoUTF<Ch>::Decode(*this, &code)) code = U'\uFFFD';
            if (bytes_.is_past_end) return false;
            append(text, code);
            if (is_utf8 && code != '\r') {
                const std::string_view plain = bytes_.take_plain(most - 1);
                text += plain;
                most -= plain.size();
                code = plain.empty() ? code : ' ';
            }
            if (bytes_.next == bytes_.size && code < 0x80) break;
        }
        return true;
    }

    /// The library's own `Take` reads ahead, and would hold back a line until the next one came.
    Ch Take() {
        if (std::exchange(has_begun_, true)) units_.Take();
        return units_.Peek();
    }

    [[nodiscard]] rapidjson::UTFType GetType() const { return units_.GetType(); }

private:
    void append(std::string& text, unsigned code) {
        const bool ends_line_again = std::exchange(previous_, code) == '\r' && code == '\n';
        if (code >= 0x80) {
            GetType() == rapidjson::kUTF8 ? simplify_end(text += static_cast<char>(code))
                                          : append_character(text, code);
        } else if (!ends_line_again) {
            text += code == '\r' ? '\n' : static_cast<char>(code);
        }
    }

    byte_stream bytes_;
    rapidjson::AutoUTFInputStream<Ch, byte_stream> units_{bytes_, rapidjson::kUTF16LE};
    unsigned previous_ = 0;
    bool has_begun_ = false;
};

text_input::text_input(std::string name, byte_source bytes, std::size_t item_limit)
    : name_(std::move(name)),
      decoder_(std::make_shared<decoder>(std::move(bytes))),
      item_limit_(item_limit) {}

text_input text_input::open(const std::string& path, const std::function<void()>& before_wait) {
    const std::string name = path == "-" ? "<stdin>" : path;
    return {name, [before_wait, read = open_bytes(path, name)](std::span<char> buffer) {
                if (before_wait) before_wait();
                return read(buffer);
            }};
}

std::optional<std::string_view> text_input::peek_line(std::size_t offset) {
    for (std::size_t searched = offset;;) {
        const std::string_view ahead = peek(searched + 1);
        if (ahead.size() <= offset) return std::nullopt;
        const std::size_t end = ahead.find('\n', searched);
        if (end != std::string_view::npos || ahead.size() == searched)
            return ahead.substr(offset, end - offset);
        searched = ahead.size();
    }
}

void text_input::fail_at(std::size_t line, const std::string& cause) const {
    throw bad_input(place(line) + ": " + cause);
}

void text_input::fail_as_too_large() const {
    fail("too large: the limit for one puzzle or board is " + std::to_string(item_limit_ >> 20U) + " MB");
}

bool text_input::read_more() {
    text_.erase(0, std::exchange(consumed_, 0));
    const std::size_t before = text_.size();
    if (item_bytes_ + before > item_limit_) fail_as_too_large();
    return decoder_->append_to(text_, item_limit_ + 1 - item_bytes_ - before) || text_.size() > before;
}

}  // namespace nqueens::cli
