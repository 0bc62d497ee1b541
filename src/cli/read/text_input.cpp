#include "read/text_input.hpp"

#include "failure.hpp"
#include "words.hpp"

#include <rapidjson/encodedstream.h>

#include <algorithm>
#include <array>
#include <utility>

namespace nqueens::cli {
namespace {

/// The text with plain characters in place of those that say the same.
std::string simplified(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 14> plain{{
        {"♕", "Q"},
        {"♛", "Q"},
        {"\\u2655", "Q"},  // The queens as JSON escapes them.
        {"\\u265b", "Q"},
        {"\\u265B", "Q"},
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
    std::string simple;
    while (!text.empty()) {
        const auto* const pair =
            std::ranges::find_if(plain, [&](const auto& each) { return text.starts_with(each.first); });
        simple += pair == plain.end() ? text.substr(0, 1) : pair->second;
        text.remove_prefix(pair == plain.end() ? 1 : pair->first.size());
    }
    return simple;
}

/// A list of a million boards may be on one line. Lists can span lines, so such a line is cut between two.
bool is_long_line_of_lists(std::string_view text) {
    constexpr std::size_t long_line = 65'536;
    return text.size() > long_line && is_one_of(text[0], "[{") && trim(text).ends_with("],");
}

}  // namespace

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

/// A string as the stream that RapidJSON writes.
struct string_stream {
    using Ch = char;
    void Put(Ch byte) const { *text += byte; }
    std::string* text;
};

/// The code units of the text. RapidJSON's stream reads one unit ahead, which would hold back each line until
/// the next one came. So the end of a line is taken only when the next line is asked for.
class text_input::unit_stream {
public:
    using Ch = unsigned;

    explicit unit_stream(byte_source source) : bytes_{std::move(source)} {}

    /// 0 at the end.
    [[nodiscard]] Ch peek() const { return units_.Peek(); }
    [[nodiscard]] bool is_at_end() const { return bytes_.is_past_end; }
    [[nodiscard]] bool is_at_line_end() const { return peek() == '\n' || peek() == '\r' || is_at_end(); }

    void take_line_end() {
        if (units_.Take() == '\r' && peek() == '\n') units_.Take();
    }

    /// Moves one character and the plain ones after it. Returns false if it is broken, as a letter in
    /// Latin-1 is, and writes U+FFFD for it.
    bool move_to(std::string& text) {
        using transcoder = rapidjson::Transcoder<rapidjson::AutoUTF<Ch>, rapidjson::UTF8<>>;
        string_stream end{&text};
        const bool is_whole = transcoder::Transcode(*this, end);
        if (!is_whole) text += "\uFFFD";
        is_inside_character_ = false;
        std::array<char, 64> plain{};
        std::size_t size = 0;
        while (size < plain.size() && peek() >= ' ' && peek() < 0x80 && peek() != '[')
            plain[size++] = static_cast<char>(units_.Take());
        text.append(plain.data(), size);
        return is_whole;
    }

    /// For the transcoder. A broken character must not swallow the ASCII that follows it.
    Ch Take() { return std::exchange(is_inside_character_, true) && peek() < 0x80 ? 0 : units_.Take(); }
    [[nodiscard]] rapidjson::UTFType GetType() const { return units_.GetType(); }

private:
    byte_stream bytes_;
    rapidjson::AutoUTFInputStream<Ch, byte_stream> units_{bytes_, rapidjson::kUTF16LE};
    bool is_inside_character_ = false;
};

text_input::text_input(std::string name, byte_source bytes, std::size_t item_limit)
    : name_(std::move(name)),
      units_(std::make_shared<unit_stream>(std::move(bytes))),
      item_limit_(item_limit) {}

text_input text_input::open(const std::string& path, const std::function<void()>& before_wait) {
    const std::string name = path == "-" ? "<stdin>" : path;
    return {name, [before_wait, read = open_bytes(path, name)](std::span<char> buffer) {
                if (before_wait) before_wait();
                return read(buffer);
            }};
}

bool text_input::next_line() {
    skipped_ = 0;
    if (peeked_.empty()) return decode(line_);
    line_ = std::move(peeked_.front());
    peeked_.pop_front();
    return true;
}

std::string_view text_input::peek_line(std::size_t index) {
    while (peeked_.size() <= index) {
        numbered_line line;
        if (!decode(line)) return {};
        peeked_.push_back(std::move(line));
    }
    return peeked_[index].text;
}

void text_input::fail_at(std::size_t line, const std::string& cause) const {
    throw bad_input(place(line) + ": " + cause);
}

bool text_input::decode(numbered_line& line) {
    unit_stream& units = *units_;
    line.text.clear();
    if (std::exchange(is_line_ended_, false)) {
        units.take_line_end();
        ++lines_begun_;
    }
    if (units.is_at_end()) return false;
    line.number = lines_begun_;

    // A line of text may end in a zero byte, or be a title in an old encoding.
    constexpr int most_zeros = 1;
    constexpr int most_broken = 10'000;
    int zeros = 0;
    int broken = 0;
    bool is_plain = true;
    while (!(is_line_ended_ = units.is_at_line_end()) &&
           (units.peek() != '[' || !is_long_line_of_lists(line.text))) {
        is_plain = is_plain && units.peek() < 0x80;
        zeros += units.peek() == 0 ? 1 : 0;
        broken += units.move_to(line.text) ? 0 : 1;
        if (zeros > most_zeros || broken > most_broken)
            fail_at(line.number, "this is not text in UTF-8 or UTF-16");
        if (item_bytes_ + line.text.size() > item_limit_) break;
    }
    item_bytes_ += line.text.size() + 1;
    if (item_bytes_ > item_limit_ + 1)
        fail_at(line.number, "too large: the limit for one puzzle or board is " +
                                 std::to_string(item_limit_ >> 20U) + " MB");
    if (!is_plain || contains(line.text, "\\u")) line.text = simplified(line.text);
    return true;
}

}  // namespace nqueens::cli
