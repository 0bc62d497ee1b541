#pragma once

// The boards of a file, each held against the size above it and the board before it.

#include "read/prose.hpp"

#include <optional>
#include <set>
#include <utility>

namespace nqueens::cli {

struct size_line {
    [[nodiscard]] bool is_bare() const { return holds_only(first_word(line.text), numerals); }

    int size = 0;
    numbered_line line;
};

class board_series {
public:
    board_series(text_input& input, layout_sink sink) : input_(&input), sink_(std::move(sink)) {}

    void add(layout found) {
        require_expected_size(found);
        stated_.reset();
        skipped_.clear();
        input_->start_item();
        // A program may print each board twice, as a list and as a drawing.
        const bool is_echo = !is_echoed_ && count_ > 0 && found.format != last_.format &&
                             found.size == last_.size && found.blocked == last_.blocked &&
                             sorted_queens(found) == sorted_queens(last_);
        is_echoed_ = is_echo;
        last_ = std::move(found);
        if (is_echo) return;
        ++count_;
        sink_(last_);
    }

    /// The next board must have this size.
    void state_size(int size, std::string_view text) {
        note_skipped(text);
        stated_ = {size, {input_->line(), std::string(text)}};
    }

    /// Takes a line that holds no board. Endless text is refused soon.
    void note_skipped(std::string_view line) {
        constexpr std::size_t most_megabytes = 16;
        (skipped_ += line) += '\n';
        if (skipped_.size() > most_megabytes << 20U)
            input_->fail("too large: no board came in " + std::to_string(most_megabytes) + " MB of text");
    }

    /// The size that no board has followed yet.
    [[nodiscard]] const std::optional<size_line>& stated() const noexcept { return stated_; }
    [[nodiscard]] bool has_size(int size) const { return sizes_.contains(size); }
    [[nodiscard]] std::size_t count() const noexcept { return count_; }
    [[nodiscard]] const layout& last() const noexcept { return last_; }

private:
    static std::set<square> sorted_queens(const layout& found) {
        return {found.queens.begin(), found.queens.end()};
    }

    void require_expected_size(const layout& found) {
        const auto refuse = [&](const std::string& expected) {
            input_->fail_at(found.line, "this board has size " + std::to_string(found.size) + ", but " +
                                            expected + doubt_about_size(found.size));
        };
        if (stated_ && stated_->size != found.size)
            refuse("line " + std::to_string(stated_->line.number) + " gives the size as " +
                   std::to_string(stated_->size));
        if (count_ > 0 && found.size == last_.size) return;
        if (count_ > 0 && !stated_ && !mentions_size(skipped_, found.size)) {
            refuse("the one before has size " + std::to_string(last_.size) +
                   ", and no line such as \"n = " + std::to_string(found.size) + "\" states the new size");
        }
        sizes_.insert(found.size);
    }

    text_input* input_;
    layout_sink sink_;
    std::size_t count_ = 0;
    layout last_;
    bool is_echoed_ = false;
    std::set<int> sizes_;
    std::optional<size_line> stated_;
    std::string skipped_;  // Since the last board.
};

}  // namespace nqueens::cli
