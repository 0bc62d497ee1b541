#!/usr/bin/env bash
# What needs a compiler run of its own: other flags, include orders, and programs that must not compile
# or link. Reports in the Test Anything Protocol.
# Usage: compiling_test.sh LIBRARY COMPILER...
# shellcheck disable=SC2317  # The checks are called through `check`.
set -uo pipefail

project=$(realpath "$(dirname "$0")/../..")
library=$(realpath "$1")
compiler=("${@:2}" -std=c++20 -Wall -Wextra -I"$project/include" -I"$project/src" -I"$project/tests")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
ulimit -c 0
export LC_ALL=C
checks=0
skipped=77

check() {
    # Not under `if`, where bash would ignore the -e.
    (
        set -ex
        "$@"
    ) >log 2>&1
    local status=$?
    checks=$((checks + 1))
    case $status in
        0) echo "ok $checks $*" ;;
        "$skipped") echo "ok $checks $* # SKIP not with this toolchain" ;;
        *)
            echo "not ok $checks $*"
            tail -n 40 log >&2
            ;;
    esac
}

# only_if CONDITION: skips the check unless the preprocessor finds this true.
only_if() {
    printf '#include <version>\n#if !(%s)\n#error\n#endif\n' "$1" | "${compiler[@]}" -E -xc++ - >/dev/null || exit "$skipped"
}

# fails_with TEXT COMMAND...
fails_with() {
    if "${@:2}" 2>errors; then return 1; fi
    grep -F "$1" errors
}

# first_error_is TEXT FLAGS...: compiles standard input.
first_error_is() {
    fails_with "$1" "${compiler[@]}" "${@:2}" -fsyntax-only -xc++ -
    grep -m 1 'error:' errors | grep -F "$1"
}

an_old_toolchain_gets_one_clear_message() {
    local macro=__GNUC__ name=GCC
    if (only_if 'defined(__clang__)'); then macro=__clang_major__ name=Clang; fi
    first_error_is "nqueens needs $name" -U$macro -D$macro=10 <<<'#include <nqueens/nqueens.hpp>'
    (($(grep -c 'error:' errors) == 1))
    "${compiler[@]}" -U$macro -D$macro=10 -DNQUEENS_ALLOW_OLD_COMPILER -fsyntax-only -xc++ - <<<'#include <nqueens/config.hpp>'
}

# Unless told otherwise, MSVC says that it compiles C++98.
msvc_is_told_what_to_use() {
    first_error_is 'not support MSVC: use MinGW-w64, or GCC or Clang under WSL' -std=c++98 -U__clang__ -D_MSC_VER=1940 <<<'#include <nqueens/nqueens.hpp>'
}

an_over_aligned_local_is_aligned_where_the_compiler_tells() {
    only_if 'defined(__clang__)'
    "${compiler[@]}" -Werror -fcoro-aligned-allocation -o program -xc++ - <<'END'
#include <nqueens/generator.hpp>
#include <vector>
struct alignas(256) wide { char first; };
nqueens::generator<char> local(auto...) { const wide kept{}; co_yield kept.first; }
int main() {
    std::vector<nqueens::generator<char>> alive;
    for (int round = 0; round < 20; ++round) {
        alive.push_back(local());
        alive.push_back(local(std::allocator_arg, std::allocator<int>()));
        alive.push_back(local(round, std::allocator_arg, std::allocator<int>()));
    }
    for (const auto& each : alive) if (reinterpret_cast<std::uintptr_t>(&*each.begin()) % 256 != 0) return 1;
}
END
    ./program
}

# `frame_holds` relies on this. The generator is as easy a case for leaving out the allocation as there can be.
an_optimised_frame_is_still_allocated() {
    "${compiler[@]}" -Werror -O3 -DNDEBUG -o program -xc++ - <<'END'
#include <nqueens/generator.hpp>
#include <cstdlib>
static int allocations = 0;
template <class T> struct counting {
    using value_type = T;
    counting() = default;
    template <class U> counting(counting<U>) {}
    T* allocate(std::size_t count) { ++allocations; return static_cast<T*>(std::malloc(count * sizeof(T))); }
    void deallocate(T* block, std::size_t) { std::free(block); }
};
static nqueens::generator<int> one(std::allocator_arg_t, counting<char>) { co_yield 1; }
int main() { return one(std::allocator_arg, {}).next() == 1 && allocations == 1 ? 0 : 1; }
END
    ./program
}

forgetting_range_v3_hpp_names_it() {
    first_error_is 'include <nqueens/range_v3.hpp>' <<'END'
#include <nqueens/lazy_take.hpp>
#include "support/numbers.hpp"
#include <range/v3/view/take.hpp>
auto named = nqueens::testing::numbers(3);
auto fine = named | ranges::views::take(1);
auto temporary = nqueens::testing::numbers(3) | ranges::views::take(1);
auto taken = named | nqueens::lazy_take(2) | ranges::views::take(1);
END
    (($(grep -c 'error:.*include <nqueens/range_v3.hpp>' errors) == 2))
}

forgetting_elements_of_names_it() {
    local kind statement
    while read -r kind statement; do
        first_error_is 'write co_yield elements_of(' <<END
#include "support/numbers.hpp"
using namespace nqueens;
generator<$kind> parent(generator<$kind> child) { $statement; }
END
        (($(grep -c 'error:' errors) == 1))
    done <<'END'
int co_yield child
int& co_yield parent(child)
long&& co_yield testing::numbers(3) | std::views::take(2)
int co_await child
int co_await elements_of(child)
END
}

forgetting_co_yield_names_it() {
    "${compiler[@]}" -fsyntax-only -xc++ - 2>warnings <<'END'
#include "support/numbers.hpp"
nqueens::generator<int> parent(nqueens::generator<int> child) {
    nqueens::elements_of(nqueens::testing::numbers(3));
    nqueens::elements_of(std::move(child));
    nqueens::elements_of{child};
    const auto unused = nqueens::elements_of(child);
    co_return;
}
END
    (($(grep -c 'warning:.*write co_yield before elements_of' warnings) == 3))
    grep 'warning: unused variable' warnings

    # This form is a declaration, and so cannot compile.
    fails_with 'write co_yield before elements_of' "${compiler[@]}" -fsyntax-only -xc++ - <<'END'
#include <nqueens/generator.hpp>
nqueens::generator<int> parent(nqueens::generator<int> child) { nqueens::elements_of(child); co_return; }
END
}

a_memory_resource_is_not_taken_for_an_allocator() {
    first_error_is 'must be followed by an allocator' <<'END'
#include <nqueens/generator.hpp>
struct resource;
nqueens::generator<int> one(std::allocator_arg_t, resource*) { co_yield 1; }
END
}

only_a_reference_into_a_temporary_generator_is_warned_of() {
    only_if 'defined(__clang__) || __GNUC__ >= 13'
    first_error_is '<stdin>:7:' -Werror <<'END'
#include "support/numbers.hpp"
int sum() {
    const auto named = nqueens::testing::numbers(3);
    auto it = nqueens::testing::numbers(3).begin();
    const int &first = *named.begin(), &second = *it;
    const int copy = *nqueens::testing::numbers(3).begin();
    const int& dangling = *nqueens::testing::numbers(3).begin();
    return first + second + copy + dangling;
}
END
    (($(grep -c 'error:' errors) == 1))
    grep 'error:.*dangling' errors
}

the_headers_work_without_exceptions() {
    "${compiler[@]}" -Werror -fno-exceptions -DNDEBUG -o program -xc++ - <<'END'
#include <nqueens/nqueens.hpp>
#include "support/numbers.hpp"
using namespace nqueens;
generator<int> nested() { co_yield elements_of(testing::numbers(3)); }
int main(int argc, char**) {
    if (argc == 3) return *testing::numbers(0).begin();
    return (nested() | lazy_take(argc == 1 ? 2 : -1) | as_generator).next() == 1 ? 0 : 1;
}
END
    ./program
    fails_with 'the count -1 is below 0' ./program negative
    fails_with 'a generator was read at its end' ./program empty generator
}

a_generator_that_reads_itself_or_is_shared_by_threads_fails_an_assertion() {
    "${compiler[@]}" -pthread -o program -xc++ - <<'END'
#include <nqueens/generator.hpp>
#include <thread>
using namespace nqueens;
generator<int> outer, inner;
generator<int> around() { co_yield elements_of(inner); }
generator<int> misuse(char how) {
    co_yield 1;
    if (how == 'r') inner.next();
    if (how == 'R') outer.next();
    if (how == 'n') co_yield elements_of(inner);
    if (how == 'N') co_yield elements_of(outer);
    if (how == 'd') outer = {};
    if (how == 't') std::thread([] { outer.next(); }).join();
}
int main(int, char** arguments) {
    inner = misuse(arguments[1][0]);
    outer = around();
    return outer.next() == 1 && !outer.next() ? 0 : 1;
}
END
    ./program fine
    for how in read Read-parent nest Nest-parent thread; do
        fails_with 'a generator reads itself, or two threads use it at once' timeout 60 ./program $how
    done
    fails_with 'a running coroutine destroys its own generator' ./program destroy
}

debug_containers_link_only_with_a_library_that_has_them() {
    only_if 'defined(__GLIBCXX__)'
    cat >main.cpp <<'END'
#include <nqueens/solutions.hpp>
int main() { return nqueens::solutions(4).next() && nqueens::puzzle(4).size() == 4 ? 0 : 1; }
END
    "${compiler[@]}" -D_GLIBCXX_DEBUG -c main.cpp
    fails_with 'nqueens::solutions[abi:needs_nqueens_built_with_GLIBCXX_DEBUG]' "${compiler[@]}" main.o "$library"
    grep -F 'nqueens::puzzle[abi:needs_nqueens_built_with_GLIBCXX_DEBUG]' errors

    "${compiler[@]}" -D_GLIBCXX_DEBUG -o program -xc++ - <<'END'
#include "model/board.cpp"
#include "model/checks.cpp"
int main() { return nqueens::is_solution({1, 3, 0, 2}) ? 0 : 1; }
END
    ./program
}

# format_test.cpp has the order in which fmt.hpp comes first. With {fmt} first, it is not even needed.
fmt_hpp_is_right_in_any_order() {
    only_if '__has_include(<fmt/ranges.h>)'
    local uses='fmt::format("{}", b) + fmt::format(FMT_COMPILE(" {:>2}"), b)'
    printf '#include <%s>\n' nqueens/nqueens.hpp fmt/ranges.h fmt/compile.h nqueens/fmt.hpp >late.cpp
    echo "std::string late(nqueens::board b) { return $uses; }" >>late.cpp
    printf '#include <%s>\n' fmt/ranges.h fmt/compile.h nqueens/format.hpp >early.cpp
    cat >>early.cpp <<END
#include "model/board.cpp"
#include "model/checks.cpp"
#include "model/puzzle.cpp"
#include "model/square_set.cpp"
#include "model/text.cpp"
std::string late(nqueens::board);
std::string early(nqueens::board b) { return $uses; }
int main() { return early({0}) == "Q  Q" && late({0}) == "Q  Q" ? 0 : 1; }
END
    "${compiler[@]}" -Werror -DFMT_HEADER_ONLY late.cpp early.cpp -o program
    ./program
}

check an_old_toolchain_gets_one_clear_message
check msvc_is_told_what_to_use
check an_over_aligned_local_is_aligned_where_the_compiler_tells
check an_optimised_frame_is_still_allocated
check forgetting_range_v3_hpp_names_it
check forgetting_elements_of_names_it
check forgetting_co_yield_names_it
check a_memory_resource_is_not_taken_for_an_allocator
check only_a_reference_into_a_temporary_generator_is_warned_of
check the_headers_work_without_exceptions
check a_generator_that_reads_itself_or_is_shared_by_threads_fails_an_assertion
check debug_containers_link_only_with_a_library_that_has_them
check fmt_hpp_is_right_in_any_order
echo "1..$checks"
