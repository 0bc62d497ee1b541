// The cost of one element, against the least that a coroutine can do, and against std::generator.

#include <nqueens/generator.hpp>

#include "measure.hpp"

#include <coroutine>
#include <cstdint>
#include <exception>
#include <ranges>
#include <version>

#ifdef __cpp_lib_generator
#include <generator>
#endif

namespace nqueens::benchmarks {
namespace {

constexpr int elements = 10'000'000;

struct minimal_generator {
    struct promise_type {
        minimal_generator get_return_object() {
            return {std::coroutine_handle<promise_type>::from_promise(*this)};
        }
        static std::suspend_always initial_suspend() noexcept { return {}; }
        static std::suspend_always final_suspend() noexcept { return {}; }
        static void return_void() noexcept {}
        static void unhandled_exception() noexcept { std::terminate(); }

        std::suspend_always yield_value(int yielded) noexcept {
            value = yielded;
            return {};
        }

        int value = 0;
    };

    std::coroutine_handle<promise_type> handle;
};

template <std::movable Generator>
[[gnu::noinline]] Generator integers() {
    for (int number = 0; number < elements; ++number) co_yield number;
}

void require_sum(std::int64_t sum) {
    require(sum == std::int64_t{elements} * (elements - 1) / 2, "the sum of the elements");
}

template <std::ranges::input_range Generator>
void sum_in_range_for() {
    std::int64_t sum = 0;
    for (const int number : integers<Generator>()) sum += number;
    require_sum(sum);
}

void sum_by_hand() {
    std::int64_t sum = 0;
    const auto handle = integers<minimal_generator>().handle;
    for (handle.resume(); !handle.done(); handle.resume()) sum += handle.promise().value;
    handle.destroy();
    require_sum(sum);
}

void ten_million_elements(benchmark::State& state) {
    race(state, sum_by_hand, sum_in_range_for<generator<int>>);
}
BENCHMARK(ten_million_elements)->Apply(rounds<30>);

#ifdef __cpp_lib_generator
void against_std_generator(benchmark::State& state) {
    race(state, sum_in_range_for<std::generator<int>>, sum_in_range_for<generator<int>>);
}
BENCHMARK(against_std_generator)->Apply(rounds<30>);
#endif

}  // namespace
}  // namespace nqueens::benchmarks
