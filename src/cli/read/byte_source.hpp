#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>

namespace nqueens::cli {

/// Fills some of the buffer, waiting only until there is something, and returns how much. 0 is the end.
using byte_source = std::function<std::size_t(std::span<char> buffer)>;

/// The bytes of a file, or of standard input for "-". Opening and reading throw `failure`.
byte_source open_file(const std::string& path);

/// The same text as UTF-8. It is UTF-16 if it starts with that byte-order mark or has a zero byte in
/// its first character. Bytes that are not valid UTF-16 become U+FFFD, which no format accepts.
byte_source as_utf8(byte_source bytes);

}  // namespace nqueens::cli
