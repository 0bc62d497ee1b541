#include "read/byte_source.hpp"

#include "failure.hpp"

#include <iconv.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string_view>
#include <system_error>
#include <utility>

namespace nqueens::cli {
namespace {

[[noreturn]] void fail_with_errno(const std::string& what) {
    throw failure(what + ": " + std::generic_category().message(errno));
}

class decoder {
public:
    explicit decoder(byte_source bytes) : bytes_(std::move(bytes)) {
        while (pending_.size() < 2 && read_more()) {
        }
        if (pending_.size() < 2) return;
        const bool little = pending_.starts_with("\xFF\xFE") || (pending_[0] != 0 && pending_[1] == 0);
        const bool big = pending_.starts_with("\xFE\xFF") || (pending_[0] == 0 && pending_[1] != 0);
        if (!little && !big) return;
        converter_ = iconv_open("UTF-8", little ? "UTF-16LE" : "UTF-16BE");
        if (reinterpret_cast<std::intptr_t>(converter_) == -1) fail_with_errno("cannot decode UTF-16");
    }

    decoder(const decoder&) = delete;
    decoder& operator=(const decoder&) = delete;

    ~decoder() {
        if (converter_ != nullptr) iconv_close(converter_);
    }

    std::size_t read(std::span<char> buffer) {
        if (converter_ != nullptr) return convert(buffer);
        if (pending_.empty()) return bytes_(buffer);
        const std::size_t count = pending_.copy(buffer.data(), buffer.size());
        pending_.erase(0, count);
        return count;
    }

private:
    bool read_more() {
        std::array<char, 16'384> chunk{};
        const std::size_t count = bytes_(chunk);
        pending_.append(chunk.data(), count);
        return count > 0;
    }

    std::size_t convert(std::span<char> buffer) {
        while (!pending_.empty() || read_more()) {
            char* from = pending_.data();
            char* to = buffer.data();
            std::size_t unread = pending_.size();
            std::size_t room = buffer.size();
            const bool invalid = iconv(converter_, &from, &unread, &to, &room) == SIZE_MAX && errno == EILSEQ;
            pending_.erase(0, pending_.size() - unread);
            if (room < buffer.size()) return buffer.size() - room;
            if (invalid || !read_more()) {
                pending_.erase(0, 2);
                return std::string_view("\xEF\xBF\xBD").copy(buffer.data(), buffer.size());
            }
        }
        return 0;
    }

    byte_source bytes_;
    std::string pending_;
    iconv_t converter_ = nullptr;
};

}  // namespace

byte_source open_file(const std::string& path) {
    std::shared_ptr<std::FILE> file;
    if (path != "-") {
        std::FILE* const opened = std::fopen(path.c_str(), "rb");
        if (opened == nullptr) fail_with_errno("cannot open " + path);
        file.reset(opened, [](std::FILE* closed) { static_cast<void>(std::fclose(closed)); });
    }
    // Not fread, which would wait for a full buffer while a slow pipe has boards ready.
    // NOLINTNEXTLINE(clang-analyzer-unix.Stream): the shared pointer closes the file.
    return [file, path](std::span<char> buffer) {
        while (true) {
            const ssize_t count =
                read(file ? fileno(file.get()) : STDIN_FILENO, buffer.data(), buffer.size());
            if (count >= 0) return static_cast<std::size_t>(count);
            if (errno != EINTR) fail_with_errno("cannot read " + (file ? path : "standard input"));
        }
    };
}

byte_source as_utf8(byte_source bytes) {
    return [state = std::make_shared<decoder>(std::move(bytes))](std::span<char> buffer) {
        return state->read(buffer);
    };
}

}  // namespace nqueens::cli
