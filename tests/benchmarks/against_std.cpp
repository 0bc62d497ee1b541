// nqueens::generator against std::generator: an element, a frame, and a node of a recursive walk.
// `./dev bench generator` builds this program with compilers that have both.
//
// The two generators take turns, and each time is the least of many short runs. Where a loop lies in a cache
// line can change its time by a tenth, so each loop is compiled several times, and the median counts.

#include <nqueens/generator.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <limits>
#include <ranges>
#include <string_view>
#include <utility>
#include <version>

#ifdef __cpp_lib_generator
#include <generator>
#endif

namespace {

#ifdef __cpp_lib_generator
using std::ranges::elements_of;            // Both generators accept it.
using rival = std::generator<const int&>;  // With a reference, it copies no element either.
constexpr bool has_rival = true;
#else
using nqueens::elements_of;
using rival = nqueens::generator<int>;  // Only so that the linter can read this file.
constexpr bool has_rival = false;
#endif

enum class unit : std::uint8_t { element, frame, node };

template <std::ranges::input_range Generator, int Copy>
struct loops {
    /// The numbers from `first` up to, but without, `last`.
    [[gnu::noinline]] static Generator between(int first, int last) {
        for (int number = first; number < last; ++number) co_yield number;
    }

    /// The same numbers, as the nodes of a balanced binary tree.
    [[gnu::noinline]] static Generator tree(int first, int last) {
        const int middle = first + (last - first) / 2;
        if (first < middle) co_yield elements_of(tree(first, middle));
        co_yield middle;
        if (middle + 1 < last) co_yield elements_of(tree(middle + 1, last));
    }

    /// Each copy starts from a different sum, so that the compiler cannot merge the copies.
    static std::int64_t sum_of(
        Generator numbers) {  // NOLINT(performance-*): a const std::generator cannot be read.
        std::int64_t sum = Copy;
        for (const int number : numbers) sum += number;
        return sum - Copy;
    }

    /// The sum of the numbers below `count`, with one unit of work for each.
    static std::int64_t run(unit timed, int count) {
        if (timed == unit::element) return sum_of(between(0, count));
        if (timed == unit::node) return sum_of(tree(0, count));
        std::int64_t sum = 0;
        for (int number = 0; number < count; ++number) sum += sum_of(between(number, number + 1));
        return sum;
    }
};

struct trial {
    void run(unit timed) {
        const int count = timed == unit::element ? 100'000 : 15'625;
        const auto start = std::chrono::steady_clock::now();
        const std::int64_t sum = work(timed, count);
        const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
        if (sum != std::int64_t{count} * (count - 1) / 2) std::abort();
        least_nanoseconds = std::min(least_nanoseconds, taken.count() / count);
    }

    std::int64_t (*work)(unit, int);
    double least_nanoseconds = std::numeric_limits<double>::infinity();
};

constexpr int copies = 7;
constexpr int rounds = 100;
using trials = std::array<trial, copies>;

template <std::ranges::input_range Generator, int... Copy>
trials trials_of(std::integer_sequence<int, Copy...> /*copies*/) {
    return {trial{loops<Generator, Copy>::run}...};
}

double median_of(trials each) {
    std::ranges::sort(each, {}, &trial::least_nanoseconds);
    return each[copies / 2].least_nanoseconds;
}

void compare(unit timed, std::string_view name) {
    trials ours = trials_of<nqueens::generator<int>>(std::make_integer_sequence<int, copies>());
    trials theirs = trials_of<rival>(std::make_integer_sequence<int, copies>());
    for (int round = 0; round < rounds; ++round) {
        for (int copy = 0; copy < copies; ++copy) {
            ours[copy].run(timed);
            theirs[copy].run(timed);
        }
    }
    std::cout << std::fixed << std::setprecision(2) << name << ": " << median_of(ours) / median_of(theirs)
              << " times the time of std::generator (" << median_of(ours) << " ns against "
              << median_of(theirs) << " ns)\n";
}

}  // namespace

int main() {
    if (!has_rival) {
        std::cerr << "this standard library has no std::generator\n";
        return EXIT_FAILURE;
    }
    compare(unit::element, "an element");
    compare(unit::frame, "a frame");
    compare(unit::node, "a node");
}
