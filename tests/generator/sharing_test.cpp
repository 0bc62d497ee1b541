// Generators that nest each other, throw and catch are read, advanced and dropped at random. They must agree
// with a model that has no coroutines and no chain.

#include <nqueens/generator.hpp>

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <random>
#include <utility>
#include <vector>

namespace nqueens::testing {
namespace {

enum class action : std::uint8_t { yield, fail, nest_shared, nest_fresh };

struct statement {
    action does = action::yield;
    int number = 0;        ///< The element, the failure, or the index of an earlier script.
    bool catches = false;  ///< Whether the script goes on after a failure of that child.
};

using script = std::vector<statement>;

/// What a read gives: an element is above 0, the end is 0, and a failure is below 0.
using reading = int;

struct failure {
    int number;
};

/// `shared` has a generator for each earlier script. Every frame holds a count of the scripts.
generator<int> play(std::shared_ptr<std::vector<script>> scripts, int index,
                    std::vector<generator<int>> shared) {
    for (const statement next : (*scripts)[index]) {
        if (next.does == action::fail) throw failure{next.number};
        try {
            if (next.does == action::yield) {
                co_yield next.number;
            } else if (next.does == action::nest_shared) {
                // NOLINTNEXTLINE(performance-*): the frame is to own one.
                const generator<int> named = shared[next.number];
                co_yield elements_of(named);
            } else {
                co_yield elements_of(play(scripts, next.number, shared));
            }
        } catch (const failure&) {
            if (!next.catches) throw;
        }
    }
}

reading read(const generator<int>& source) {
    try {
        const auto it = source.begin();
        return it == source.end() ? 0 : *it;
    } catch (const failure& thrown) {
        return -thrown.number;
    }
}

class nesting_model {
public:
    explicit nesting_model(std::vector<script> scripts) : scripts_(std::move(scripts)) {
        for (const script& each : scripts_) players_.push_back({.statements = &each});
    }

    void advance(int index) { ++players_[index].steps_owed; }

    reading read(int index) {
        player& own = players_[index];
        if (!std::exchange(own.has_started, true)) settle(own);
        for (; own.steps_owed > 0 && own.is_running(); --own.steps_owed) {
            if (own.child == none) {
                ++own.place;
            } else {
                advance(own.child);
            }
            settle(own);
        }
        return settle(own);
    }

private:
    static constexpr int none = -1;

    struct player {
        [[nodiscard]] bool is_running() const { return outcome == 0 && place < statements->size(); }

        const script* statements;
        std::size_t place = 0;
        int child = none;
        int steps_owed = 0;
        reading outcome = 0;
        bool has_started = false;
    };

    /// Moves on to the first statement that gives an element or a failure.
    reading settle(player& own) {
        for (; own.is_running(); ++own.place, own.child = none) {
            const statement next = (*own.statements)[own.place];
            if (next.does == action::yield) return next.number;
            if (next.does == action::fail) return own.outcome = -next.number;
            if (own.child == none)
                own.child = next.does == action::nest_shared ? next.number : add_player(next.number);
            const reading found = read(own.child);
            if (found > 0) return found;
            if (found < 0 && !next.catches) return own.outcome = found;
        }
        return own.outcome;
    }

    int add_player(int index) {
        players_.push_back({.statements = &scripts_[index]});
        return static_cast<int>(players_.size()) - 1;
    }

    std::vector<script> scripts_;
    std::deque<player> players_;
};

class dice {
public:
    explicit dice(unsigned seed) : random_(seed) {}
    int below(int limit) { return static_cast<int>(random_() / 16 % limit); }

private:
    std::minstd_rand random_;
};

std::vector<script> random_scripts(dice& random) {
    std::vector<script> scripts(6);
    for (int index = 0, number = 0; script & each : scripts) {
        each.resize(random.below(7));
        for (statement& next : each) {
            if (index > 0 && random.below(2) == 0) {
                next = {random.below(3) == 0 ? action::nest_fresh : action::nest_shared, random.below(index),
                        random.below(3) != 0};
            } else {
                next = {random.below(8) == 0 ? action::fail : action::yield, ++number};
            }
        }
        ++index;
    }
    return scripts;
}

void expect_agreement(unsigned seed) {
    dice random(seed);
    const auto scripts = std::make_shared<std::vector<script>>(random_scripts(random));
    nesting_model model(*scripts);
    std::vector<generator<int>> generators;
    generators.reserve(scripts->size());
    for (int index = 0; index < std::ssize(*scripts); ++index)
        generators.push_back(play(scripts, index, generators));

    for (int move = 0; move < 40 && !generators.empty(); ++move) {
        const int index = random.below(static_cast<int>(generators.size()));
        if (random.below(20) == 0) {
            generators.pop_back();
        } else if (random.below(3) == 0) {
            ++generators[index].begin();
            model.advance(index);
        } else {
            ASSERT_EQ(read(generators[index]), model.read(index)) << "seed " << seed;
        }
    }
    generators.clear();
    EXPECT_EQ(scripts.use_count(), 1) << "a frame is left, with seed " << seed;
}

TEST(Sharing, NestedGeneratorsAgreeWithAPlainModel) {
    for (unsigned seed = 1; seed <= 5000 && !HasFailure(); ++seed) expect_agreement(seed);
}

}  // namespace
}  // namespace nqueens::testing
