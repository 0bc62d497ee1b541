#pragma once

#include <nqueens/search_stopped.hpp>

#include <cstdint>
#include <functional>
#include <utility>

namespace nqueens::detail {

/// Counts the work of a search, and asks `should_stop` at fixed intervals of it. A step is one queen
/// tried by the row search, about a nanosecond; slower operations count as several.
class step_meter {
public:
    static constexpr std::uint64_t interval = std::uint64_t{1} << 21U;

    explicit step_meter(std::function<bool()> should_stop = {}) : should_stop_(std::move(should_stop)) {}

    /// Steps cannot tell how long the reader of a listing takes, so this one also asks every 64 boards.
    static step_meter for_listing(std::function<bool()> should_stop) {
        step_meter meter(std::move(should_stop));
        meter.boards_left_ = boards_per_question;
        return meter;
    }

    /// Both throw `search_stopped` if it is time to ask and the answer is yes.
    void add(std::uint64_t steps) {
        steps_ += steps;
        if (steps_ >= next_question_) ask();
    }

    void add_board() {
        if (--boards_left_ != 0) [[likely]]
            return;
        boards_left_ = boards_per_question;
        ask();
    }

    [[nodiscard]] std::uint64_t steps() const noexcept { return steps_; }
    [[nodiscard]] double steps_since(std::uint64_t before) const noexcept {
        return static_cast<double>(steps_ - before);
    }

private:
    static constexpr std::uint64_t boards_per_question = 64;

    void ask() {
        next_question_ = steps_ + interval;
        if (should_stop_ && should_stop_()) throw search_stopped();
    }

    std::function<bool()> should_stop_;
    std::uint64_t steps_ = 0;
    std::uint64_t next_question_ = interval;
    std::uint64_t boards_left_ = UINT64_MAX;
};

}  // namespace nqueens::detail
