#include "read/json.hpp"

#include "words.hpp"

// RapidJSON 1.1 adds to a null pointer before it first allocates, which would stop the fuzzer at once.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

#include <set>
#include <utility>

namespace nqueens::cli {
namespace {

/// The lines that are no comments, as the stream that RapidJSON reads.
struct json_stream {
    using Ch = char;

    Ch Peek() {
        while (is_line_taken && !is_at_end) {
            is_at_end = !input->next_line();
            is_line_taken = is_comment(trim(input->rest()));
        }
        if (input->rest().empty()) return is_at_end ? '\0' : '\n';
        const char next = input->rest()[0];
        const std::size_t python_sign =
            is_python ? std::string_view("'()").find(next) : std::string_view::npos;
        return python_sign == std::string_view::npos ? next : "\"[]"[python_sign];
    }

    Ch Take() {
        const char next = Peek();
        is_line_taken = input->rest().empty();
        if (!is_line_taken) input->skip(1);
        return next;
    }

    // RapidJSON names these, but needs them only to report an offset or to parse in place.
    static std::size_t Tell() { return 0; }
    static Ch* PutBegin() { return nullptr; }
    static void Put(Ch /*byte*/) {}
    static std::size_t PutEnd(Ch* /*begin*/) { return 0; }

    text_input* input = nullptr;
    bool is_python = false;  // A dict as Python prints it, with single quotes and tuples.
    bool is_line_taken = false;
    bool is_at_end = false;
};

/// What RapidJSON calls for each part of the text.
class member_handler {
public:
    member_handler(const text_input& input, const value_sink& sink) : input_(&input), sink_(&sink) {}

    bool StartObject() {
        if (!keys_.empty())
            input_->fail(quote(key_) + " holds an object, but only numbers and lists are read");
        return true;
    }

    static bool EndObject(rapidjson::SizeType /*size*/) { return true; }

    bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        key_.assign(text, length);
        if (!keys_.insert(key_).second) input_->fail(quote(key_) + " is given twice");
        return true;
    }

    bool Null() { return add("null"); }
    bool Bool(bool value) { return add(value ? "true" : "false"); }
    bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) { return add({text, length}); }
    bool RawNumber(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        return add({text, length});
    }

    // These are never called, since numbers arrive as text.
    static bool Int(int /*number*/) { return false; }
    static bool Uint(unsigned /*number*/) { return false; }
    static bool Int64(std::int64_t /*number*/) { return false; }
    static bool Uint64(std::uint64_t /*number*/) { return false; }
    static bool Double(double /*number*/) { return false; }

    bool StartArray() {
        if (list_.size > 0) refuse_loose_item();
        if (list_.depth == max_list_depth) input_->fail("lists are nested too deeply");
        list_ = {input_->line(), list_.depth + 1};
        return true;
    }

    bool EndArray(rapidjson::SizeType /*size*/) {
        if (list_.ends_group && list_.size > 0) refuse_loose_item();
        (*sink_)(key_, list_);
        list_ = {.line = input_->line(), .depth = list_.depth - 1, .ends_group = list_.depth > 1};
        return true;
    }

private:
    bool add(std::string_view item) {
        list_.add(item);
        if (list_.depth > 0) return true;
        list_.line = input_->line();
        (*sink_)(key_, std::exchange(list_, {}));
        return true;
    }

    void refuse_loose_item() const { input_->fail(quote(first_word(list_.items)) + " is in no whole row"); }

    const text_input* input_;
    const value_sink* sink_;
    std::set<std::string> keys_;
    std::string key_;
    flat_list list_;
};

}  // namespace

void take_json_object(text_input& input, const value_sink& sink) {
    constexpr unsigned flags = rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseNumbersAsStringsFlag |
                               rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag;
    json_stream text{&input, input.rest().starts_with("{'")};
    member_handler handler(input, sink);
    const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(text, handler);
    if (!result.IsError()) return;
    if (input.rest().empty() && input.peek_line().empty())
        input.fail("the file ends in the middle of a JSON object: is it cut short?");
    input.fail("this is not JSON, at " + quote(input.rest()) + ": " +
               rapidjson::GetParseError_En(result.Code()));
}

}  // namespace nqueens::cli
