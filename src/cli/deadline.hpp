#pragma once

#include "failure.hpp"
#include "system.hpp"
#include "terminal.hpp"

#include <atomic>
#include <chrono>
#include <future>
#include <memory>
#include <optional>
#include <thread>

namespace nqueens::cli {

inline constexpr std::string_view timeout_message = "timed out before the search finished";

/// The --timeout, counted from construction. A search asks whether it has passed. A read or a write that
/// waits cannot, so a watchdog thread ends the process: at once if the puzzle has not come, and otherwise
/// when the reader has taken nothing for ten seconds more.
class deadline {
public:
    explicit deadline(std::optional<double> seconds = std::nullopt) : seconds_(seconds) {
        if (seconds) std::thread(&deadline::watch, *this).detach();
    }

    [[nodiscard]] bool is_set() const noexcept { return seconds_.has_value(); }
    [[nodiscard]] bool has_passed() const { return seconds_ && clock::now() - start_ >= *seconds_; }

    /// The puzzle has come, or a write has ended.
    void note_progress() const noexcept { ++*progress_; }

private:
    using clock = std::chrono::steady_clock;

    void watch() const {
        using namespace std::chrono_literals;
        std::pair<std::uint64_t, int> seen;
        for (auto quiet = 0ms; quiet <= 10s; quiet += 50ms) {
            std::this_thread::sleep_for(50ms);
            if (has_passed() && *progress_ == 0) give_up(timeout_message);
            // A pipe frees its space by pages, so a reader of single lines shows only in what is still
            // unread.
            const std::pair now{progress_->load(), unread_output()};
            if (std::exchange(seen, now) != now || !has_passed()) quiet = 0ms;
        }
        give_up("timed out, and the output was cut, since its reader took nothing for 10 seconds");
    }

    /// Standard error may lead to the same stalled reader, so the message gets only a second.
    [[noreturn]] static void give_up(std::string_view message) {
        const std::future<void> told = std::async(std::launch::async, tell, message);
        told.wait_for(std::chrono::seconds(1));
        std::_Exit(static_cast<int>(exit_status::timed_out));
    }

    std::optional<std::chrono::duration<double>> seconds_;
    clock::time_point start_ = clock::now();
    std::shared_ptr<std::atomic<std::uint64_t>> progress_ = std::make_shared<std::atomic<std::uint64_t>>();
};

}  // namespace nqueens::cli
