#include "write/output.hpp"

#include "failure.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

namespace nqueens::cli {

output& output::operator<<(std::string_view text) {
    while (!text.empty()) {
        char* const start = room_for(1);
        const std::size_t copied = text.copy(start, buffer_.size() - used_);
        used_ += copied;
        text.remove_prefix(copied);
    }
    return *this;
}

void output::repeat(char c, std::size_t count) {
    while (count > 0) {
        char* const start = room_for(1);
        const std::size_t filled = std::min(count, buffer_.size() - used_);
        std::fill_n(start, filled, c);
        used_ += filled;
        count -= filled;
    }
}

void output::flush() {
    ++flush_count_;
    for (std::string_view rest(buffer_.data(), std::exchange(used_, 0)); !rest.empty();) {
        const ssize_t written = write(STDOUT_FILENO, rest.data(), rest.size());
        if (written >= 0) {
            rest.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno == EAGAIN) {
            pollfd writable{STDOUT_FILENO, POLLOUT, 0};
            poll(&writable, 1, -1);
        } else if (errno != EINTR) {
            throw failure("cannot write to standard output: " + std::generic_category().message(errno));
        }
    }
}

void output::end_if_unread() {
    pollfd state{STDOUT_FILENO, 0, 0};
    if (poll(&state, 1, 0) > 0 && (state.revents & POLLERR) != 0) static_cast<void>(std::raise(SIGPIPE));
}

}  // namespace nqueens::cli
