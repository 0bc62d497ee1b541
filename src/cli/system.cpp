#include "system.hpp"

#include "failure.hpp"

#include <fcntl.h>
#include <unistd.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <poll.h>
#include <sys/ioctl.h>
#endif

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <memory>

namespace nqueens::cli {

#ifdef _WIN32

// Only a write can tell how the reader of a pipe is doing.
void end_if_unread() {}
int unread_output() { return 0; }

static void prepare_process() {
    for (const int file : {0, 1, 2}) _setmode(file, O_BINARY);
}

// A console takes escapes only when asked to.
bool is_terminal(stream to) {
    const HANDLE console = GetStdHandle(to == stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) != 0 &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

static int open_file(const std::string& path) { return _wopen(path_of(path).c_str(), O_RDONLY | O_BINARY); }

static bool waits_to_retry(int /*file*/, bool is_writing) {
    const bool is_gone =
        _doserrno == ERROR_NO_DATA || _doserrno == ERROR_BROKEN_PIPE || _doserrno == ERROR_PIPE_NOT_CONNECTED;
    if (is_writing && is_gone) std::_Exit(141);  // As a shell reports SIGPIPE.
    return false;
}

#else

void end_if_unread() {
    // macOS reports a hang-up only if some event is asked for. Like GNU coreutils, ask for one that never
    // comes.
    pollfd state{STDOUT_FILENO, POLLRDBAND, 0};
    if (poll(&state, 1, 0) > 0 && (state.revents & (POLLERR | POLLHUP)) != 0)
        static_cast<void>(std::raise(SIGPIPE));
}

int unread_output() {
    int bytes = 0;
    return ioctl(STDOUT_FILENO, FIONREAD, &bytes) == 0 ? bytes : 0;
}

static void prepare_process() {
    // `nqueens list 30 | head -1` should end quietly, even under a parent that ignores this signal.
    static_cast<void>(std::signal(SIGPIPE, SIG_DFL));
    // A file that outgrows its size limit is a failed write like any other.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

bool is_terminal(stream to) { return isatty(static_cast<int>(to)) != 0; }

static int open_file(const std::string& path) { return open(path.c_str(), O_RDONLY); }

/// After a failed read or write. A file that a parent has left non-blocking is waited for, like any other.
static bool waits_to_retry(int file, bool is_writing) {
    if (is_writing && errno == ECONNRESET) static_cast<void>(std::raise(SIGPIPE));
    pollfd wanted{file, is_writing ? short{POLLOUT} : short{POLLIN}, 0};
    return errno == EINTR || (errno == EAGAIN && poll(&wanted, 1, -1) != 0);
}

#endif

std::vector<std::string> start_up(native_arguments arguments) {
    prepare_process();
    std::vector<std::string> converted;
    for (const std::filesystem::path argument : arguments.subspan(arguments.empty() ? 0 : 1)) {
        const std::u8string utf8 = argument.u8string();
        converted.emplace_back(utf8.begin(), utf8.end());
    }
    return converted;
}

byte_source open_bytes(const std::string& path, const std::string& name) {
    const auto cause = [name] { return name + ": " + std::generic_category().message(errno); };
    const int file = path == "-" ? dup(STDIN_FILENO) : open_file(path);
    if (file < 0) throw failure("cannot open " + cause());
    const std::shared_ptr<const int> closer(nullptr, [file](const int*) { close(file); });
    return [file, cause, closer](std::span<char> buffer) -> std::size_t {
        do {
            if (const auto count = read(file, buffer.data(), static_cast<unsigned>(buffer.size()));
                count >= 0)
                return count;
        } while (waits_to_retry(file, false));
        throw failure("cannot read " + cause());
    };
}

std::ptrdiff_t write_some(stream to, std::string_view text) {
    while (true) {
        const auto count = write(static_cast<int>(to), text.data(), static_cast<unsigned>(text.size()));
        if (count >= 0 || !waits_to_retry(static_cast<int>(to), true)) return count;
    }
}

}  // namespace nqueens::cli
