#pragma once

#include "system.hpp"
#include "words.hpp"

#include <chrono>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <utility>

namespace nqueens::cli {

/// Writes a message to standard error. It may quote the user's text as it came.
inline void tell(std::string_view message) {
    write_some(stream::errors, "nqueens: " + printable(message) + '\n');
}

inline std::string_view environment(const char* name) {
    const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
    return value != nullptr ? value : "";
}

inline bool takes_escapes(stream to) { return environment("TERM") != "dumb" && is_terminal(to); }
inline bool wants_colour() { return environment("NO_COLOR").empty() && takes_escapes(stream::output); }

inline std::string rough_duration(double seconds) {
    for (const auto& [length, unit] :
         {std::pair{31'557'600, " years"}, {86'400, " days"}, {3600, " h"}, {60, " min"}}) {
        if (seconds >= 2.0 * length) return std::to_string(std::llround(seconds / length)) + unit;
    }
    return std::to_string(std::llround(std::ceil(seconds))) + " s";
}

/// A bar with a time estimate on standard error, if that is a capable terminal. It erases itself at the end.
class progress_bar {
public:
    ~progress_bar() { erase(); }

    void erase() {
        if (std::exchange(last_drawn_, std::nullopt)) write_some(stream::errors, "\r\x1b[K");
    }

    void show(double fraction_done) {
        constexpr std::size_t width = 20;
        const clock::time_point now = clock::now();
        if (!on_terminal_ || fraction_done >= 1 ||
            (last_drawn_ && now - *last_drawn_ < std::chrono::milliseconds(100)))
            return;
        last_drawn_ = now;

        const auto filled = static_cast<std::size_t>(fraction_done * width);
        const double elapsed = std::chrono::duration<double>(now - start_).count();
        const std::string estimate = fraction_done > 0
                                         ? "about " + rough_duration(elapsed / fraction_done - elapsed)
                                         : "estimating the time";
        // A line that wrapped could not be erased, so wrapping is off while it is written.
        write_some(stream::errors, "\r\x1b[K\x1b[?7l[" + std::string(filled, '#') +
                                       std::string(width - filled, '-') + "] " +
                                       std::to_string(static_cast<int>(100 * fraction_done)) + "%, " +
                                       estimate + " left\x1b[?7h");
    }

private:
    using clock = std::chrono::steady_clock;

    bool on_terminal_ = takes_escapes(stream::errors);
    clock::time_point start_ = clock::now();
    std::optional<clock::time_point> last_drawn_;
};

}  // namespace nqueens::cli
