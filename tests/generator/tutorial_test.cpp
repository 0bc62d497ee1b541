// The snippets of docs/tutorial.md that are not in examples/backtracking.cpp.

#include <nqueens/nqueens.hpp>

#include "support/collect.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <functional>
#include <iterator>
#include <vector>

namespace {

using nqueens::testing::collect;

/// With the tutorial's last change: these queens also move as knights.
bool is_safe(const std::vector<int>& queens, int column) {
    auto down = std::ssize(queens);
    for (const int other : queens) {
        const int across = std::abs(column - other);
        if (across == 0 || across == down || across * down == 2) return false;
        --down;
    }
    return true;
}

void search(int n, const std::function<void(nqueens::board)>& found, std::vector<int> queens = {}) {
    if (std::ssize(queens) == n) found(nqueens::board(queens));
    for (int column = 0; column < n; ++column) {
        if (!is_safe(queens, column)) continue;
        queens.push_back(column);
        search(n, found, queens);
        queens.pop_back();
    }
}

TEST(Tutorial, TenAmazonsFitInFourWays) {
    std::vector<nqueens::board> found;
    for (const int n : {9, 10}) search(n, [&](const nqueens::board& b) { found.push_back(b); });
    ASSERT_EQ(found.size(), 4U);
    EXPECT_EQ(found.front(), (nqueens::board{2, 5, 8, 0, 3, 6, 9, 1, 4, 7}));
}

nqueens::generator<int> up_to(int last) {
    for (int i = 1; i <= last; ++i) co_yield i;
}

TEST(Tutorial, TheTraceReadsTwoNumbers) { EXPECT_EQ(collect(up_to(2)), (std::vector{1, 2})); }

}  // namespace
