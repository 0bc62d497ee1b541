#pragma once

// All that the tool needs from the operating system. Paths and arguments are UTF-8, and streams are binary.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace nqueens::cli {

/// The arguments as the system passes them: UTF-16 on Windows, and bytes elsewhere.
using native_arguments = std::span<std::filesystem::path::value_type*>;

/// Prepares the process, and returns the arguments after the program's name.
std::vector<std::string> start_up(native_arguments arguments);

/// Fills some of the buffer, waiting only until there is something, and returns how much. 0 is the end.
using byte_source = std::function<std::size_t(std::span<char> buffer)>;

/// A file, or standard input for "-". A `failure` to open or read it calls it by this name.
byte_source open_bytes(const std::string& path, const std::string& name);

inline std::filesystem::path path_of(const std::string& path) {
    return std::u8string(path.begin(), path.end());
}

enum class stream : std::uint8_t { output = 1, errors = 2 };

/// Waits until some of the text is written, and returns how much; or less than 0, with the cause in `errno`.
/// If the reader has gone, the process ends quietly.
std::ptrdiff_t write_some(stream to, std::string_view text);

/// Ends the process as the next write would, if it can be told that the reader of the output has gone.
void end_if_unread();

/// The bytes of output that wait in a pipe, if that can be told.
int unread_output();

bool is_terminal(stream to);

}  // namespace nqueens::cli
