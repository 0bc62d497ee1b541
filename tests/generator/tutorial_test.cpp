// The snippets of docs/tutorial.md that are not in examples/backtracking.cpp.

#include <nqueens/nqueens.hpp>

#include <gtest/gtest.h>

#include <cstdlib>
#include <functional>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

namespace {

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

/// Collects what is written to std::cout while it exists.
class captured_output {
public:
    ~captured_output() { std::cout.rdbuf(original_); }
    [[nodiscard]] std::string text() const { return buffer_.str(); }

private:
    mutable std::stringbuf buffer_;
    std::streambuf* original_ = std::cout.rdbuf(&buffer_);
};

nqueens::generator<int> up_to(int last) {
    for (int i = 1; i <= last; ++i) co_yield i;
}

TEST(Tutorial, TheFirstGeneratorCounts) {
    const captured_output output;
    for (const int number : up_to(3)) std::cout << number;
    EXPECT_EQ(output.text(), "123");
}

TEST(Tutorial, AGeneratorIsOnePass) {
    const captured_output output;
    const nqueens::generator<int> numbers = up_to(3);
    for (const int number : numbers) std::cout << number;  // Prints 123.
    for (const int number : numbers) std::cout << number;  // Prints nothing.
    EXPECT_EQ(output.text(), "123");
}

TEST(Tutorial, AReferenceToAnElementSeesItChange) {
    const captured_output output;
    auto it = up_to(3).begin();
    const int& first = *it;  // Wrong: this is the coroutine's own `i`.
    ++it;
    std::cout << *it << first;  // Prints 22, not 21.
    EXPECT_EQ(output.text(), "22");
}

// The mistakes that leave a dangling reference are always compiled, but run only under AddressSanitizer.

nqueens::generator<char> letters(const std::string& word) {
    for (const char letter : word) co_yield letter;
}

[[maybe_unused]] void pass_a_temporary_by_reference() {
    for (const char letter : letters("queen")) std::cout << letter;  // Wrong: the string is gone.
}

// NOLINTBEGIN(*-avoid-capturing-lambda-coroutines)
[[maybe_unused]] void capture_in_a_coroutine(int last) {
    const auto numbers = [last]() -> nqueens::generator<int> {  // Wrong: the capture will be gone.
        for (int i = 1; i <= last; ++i) co_yield i;
    }();
    numbers.next();
}
// NOLINTEND(*-avoid-capturing-lambda-coroutines)

#ifdef __SANITIZE_ADDRESS__
TEST(TutorialDeathTest, AddressSanitizerFindsTheDanglingReferences) {
    EXPECT_DEATH(pass_a_temporary_by_reference(), "stack-use-after-scope");
    EXPECT_DEATH(capture_in_a_coroutine(3), "stack-use-after-scope");
}
#endif

}  // namespace
