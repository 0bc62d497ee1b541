#!/usr/bin/env bash
# Builds the README's first program outside the checkout, by every route that the manual offers. Reports in
# the Test Anything Protocol.
# shellcheck disable=SC2317  # The checks are called through `check`.
set -uo pipefail

project=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
compiler=${CXX:-c++}
checks=0

check() {
    # Not under `if`, where bash would ignore the -e.
    (
        set -ex
        "$@"
    ) >log 2>&1
    local status=$?
    checks=$((checks + 1))
    if ((status == 0)); then
        echo "ok $checks $*"
    else
        echo "not ok $checks $*"
        tail -n 40 log >&2
    fi
}

runs_the_program() { "$@" | diff --strip-trailing-cr - "$project/examples/expected/quick_start.txt"; }

new_consumer() {
    cp -r "$project/tests/consumers/$1" "$2"
    cp "$project/examples/quick_start.cpp" "$2/main.cpp"
}

# A repository of the working tree, since `meson dist` and a wrap see only what is committed.
release_tarball() {
    mkdir repository
    tar -C "$project" --exclude=./build --exclude=./.git -cf - . | tar -C repository -xf -
    git -C repository init -q --initial-branch=main
    git -C repository add -A
    git -C repository -c user.name=test -c user.email=test@example.invalid commit -qm snapshot
    meson setup dist repository --auto-features=disabled
    meson dist -C dist --no-tests --formats gztar
    mkdir release
    tar -C release --strip-components=1 -xf dist/meson-dist/nqueens-*.tar.gz
}

meson_subproject() {
    new_consumer subproject parent
    mkdir parent/subprojects
    printf '[wrap-git]\nurl = file://%s/repository\nrevision = HEAD\n' "$scratch" >parent/subprojects/nqueens.wrap
    meson setup parent/build parent --force-fallback-for=nqueens | tee setup.log
    (($(grep -ciE 'dependency (gtest|cli11|rapidjson|range-v3|benchmark|mpi).* found' setup.log) == 0))
    ninja -C parent/build -t commands | grep -E ' -o subprojects/nqueens/.* -c ' >library-steps
    (($(grep -cv -e ' -O3 ' library-steps) == 0))
    ninja -C parent/build
    runs_the_program parent/build/consumer
}

# A Meson that fails shows that CMake needs none. Both builds must compile the same sources of one version. This is
# also a cross build that sets only the compiler, so that CMake takes the processor for this machine's own.
cmake_fetch_content() {
    new_consumer fetch fetcher
    mkdir no-meson
    ln -s "$(type -P false)" no-meson/meson
    PATH=$scratch/no-meson:$PATH cmake -S fetcher -B fetcher/build -G Ninja -DCMAKE_BUILD_TYPE=Debug -DNQUEENS_URL="file://$scratch/repository" \
        -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++
    PATH=$scratch/no-meson:$PATH cmake --build fetcher/build
    runs_the_program qemu-aarch64 -L /usr/aarch64-linux-gnu fetcher/build/consumer

    ninja -C fetcher/build -t commands nqueens | grep -e ' -c ' >cmake-steps
    (($(grep -cv -e ' -O3 .*-ffp-contract=off' cmake-steps) == 0))
    sources() { ninja -C "$1" -t deps | grep -oE '/src/[a-z_0-9/]+\.cpp$' | sort; }
    diff <(sources fetcher/build) <(sources parent/build)
    sources parent/build | grep -x /src/model/board.cpp
    [[ $(<fetcher/build/version) == "$NQUEENS_VERSION" ]]
}

cmake_with_mingw() {
    new_consumer fetch windows
    cmake -S windows -B windows/build -G Ninja -DNQUEENS_URL="file://$scratch/repository" -DCMAKE_SYSTEM_NAME=Windows \
        -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix -DCMAKE_EXE_LINKER_FLAGS=-static
    cmake --build windows/build
    runs_the_program wine windows/build/consumer.exe
}

# The brackets in the path must not be taken for a pattern.
cmake_parent_exports_a_static_library() {
    cp -r release 'br[1]'
    cmake -S "$project/tests/consumers/guest" -B guest -G Ninja -DNQUEENS_SOURCE="$scratch/br[1]" -DCMAKE_INSTALL_PREFIX="$scratch/guest-prefix"
    cmake --build guest --target install
    mkdir downstream
    touch downstream/empty.cpp
    cat >downstream/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.16)
project(downstream CXX)
find_package(nqueens 1.3 REQUIRED)
include("${CMAKE_PREFIX_PATH}/lib/cmake/parent/parent.cmake")
add_executable(program empty.cpp)
target_link_libraries(program PRIVATE parent::wrapper)
END
    cmake -S downstream -B downstream/build -G Ninja -DCMAKE_PREFIX_PATH="$scratch/guest-prefix"
    cmake --build downstream/build
}

a_parents_fast_math_changes_no_board() {
    "$compiler" -std=c++20 -Istatic/include "$project/tests/consumers/guest/wrapper.cpp" static/lib/libnqueens.a -pthread -o exact
    ./exact >exact-boards
    (($(wc -w <exact-boards) == 2000))
    downstream/build/program | cmp - exact-boards
}

a_parents_shared_library_hides_our_insides() {
    nm -C guest/libplugin.so | grep -F 'nqueens::detail::by_beliefs'
    nm -C --defined-only guest-prefix/lib/libnqueens.a | sed -n 's/^[0-9a-f]* [TDR] //p' | grep '^nqueens::detail::' | sort -u >insides
    (($(nm -DC --defined-only guest/libplugin.so | cut -d' ' -f3- | sort -u | comm -12 insides - | tee /dev/stderr | wc -l) == 0))
}

# install_library KIND OPTIONS...: unoptimised, which builds faster and installs the same way. Both kinds share one
# build folder, and so most of their objects.
install_library() {
    [[ -d installed ]] || meson setup installed release --libdir=lib --auto-features=disabled -Doptimization=0
    meson configure installed --prefix="$scratch/first-$1" --default-library="$1" "${@:2}"
    meson install -C installed
}

through_pkg_config() {
    local flags
    read -ra flags < <(PKG_CONFIG_PATH=$scratch/first-$1/lib/pkgconfig pkg-config --cflags --libs nqueens)
    "$compiler" -std=c++20 "$project/examples/quick_start.cpp" "${flags[@]}" -o "plain-$1"
    LD_LIBRARY_PATH=$scratch/first-$1/lib runs_the_program "./plain-$1"
}

through_cmake_after_a_move() {
    mv "first-$1" "$1"
    new_consumer cmake "cmake-$1"
    cmake -S "cmake-$1" -B "cmake-$1/build" -G Ninja -DCMAKE_PREFIX_PATH="$scratch/$1"
    cmake --build "cmake-$1/build"
    runs_the_program "cmake-$1/build/consumer"
}

through_cmake_with_folders_outside_the_prefix() {
    meson configure installed --libdir="$scratch/elsewhere/lib" --includedir="$scratch/headers"
    meson install -C installed
    new_consumer cmake cmake-apart
    cmake -S cmake-apart -B cmake-apart/build -G Ninja -DCMAKE_PREFIX_PATH="$scratch/elsewhere"
    cmake --build cmake-apart/build
    runs_the_program cmake-apart/build/consumer
}

new_generator_consumer() {
    new_consumer "$@"
    cp "$project/examples/own_generator.cpp" "$2/main.cpp"
}

# runs_without_the_library FOLDER: the build in this folder has compiled nothing but its own program.
runs_without_the_library() {
    "$1/consumer" | diff - "$project/examples/expected/own_generator.txt"
    (($(find "$1" -name '*.o' | tee /dev/stderr | wc -l) == 1))
}

# generator_through_cmake FOLDER PREFIX
generator_through_cmake() {
    new_generator_consumer cmake "$1"
    cmake -S "$1" -B "$1/build" -G Ninja -DCMAKE_PREFIX_PATH="$scratch/$2" -DPART=generator
    cmake --build "$1/build"
    runs_without_the_library "$1/build"
}

# The parent can be installed although the library was never built.
generator_through_fetch_content() {
    new_generator_consumer fetch light
    cmake -S light -B light/build -G Ninja -DNQUEENS_URL="file://$scratch/repository" -DPART=generator
    cmake --build light/build
    runs_without_the_library light/build
    cmake --install light/build --prefix "$scratch/light-prefix"
    generator_through_cmake light-downstream light-prefix
}

# generator_through_meson FOLDER OPTION
generator_through_meson() {
    new_generator_consumer subproject "$1"
    sed -i "s/dependency('nqueens'/dependency('nqueens-generator', default_options: ['library=false']/" "$1/meson.build"
    mkdir "$1/subprojects"
    cp parent/subprojects/nqueens.wrap "$1/subprojects"
    meson setup "$1/build" "$@" --prefix="$scratch/$1-prefix" --pkg-config-path="$scratch/first-static/lib/pkgconfig"
    meson install -C "$1/build"
    runs_without_the_library "$1/build"
}

tool_runs_after_a_move() { [[ $("$1/bin/nqueens" count 8) == 92 ]]; }

shared_library_is_versioned_and_hides_its_insides() {
    readelf -d shared/lib/libnqueens.so | grep -F "[libnqueens.so.${NQUEENS_VERSION%.*}]"
    nm -DC --defined-only shared/lib/libnqueens.so | cut -d' ' -f3- | tee symbols
    grep -F 'nqueens::solutions(int' symbols
    grep -F 'typeinfo for nqueens::search_stopped' symbols
    (($(grep -cE 'detail::|^std::[^h]' symbols) == 0))
}

# Whatever the static library defines outside `detail` must be exported.
shared_library_exports_the_public_interface() {
    nm -C --defined-only static/lib/libnqueens.a | sed -n 's/^[0-9a-f]* T //p' | grep -v '^nqueens::detail::' | sort -u >public
    grep -F 'nqueens::count_fundamental' public
    (($(sort -u symbols | comm -23 public - | tee /dev/stderr | wc -l) == 0))
}

forgetting_cpp20_gives_one_clear_message() {
    local header
    for header in static/include/nqueens/*.hpp; do
        "$compiler" -std=c++17 -Istatic/include -fsyntax-only -xc++ - <<<"#include \"$header\"" 2>errors || true
        (($(grep -c 'error' errors) == 1))
        grep 'error.*nqueens needs C++20' errors
    done
}

every_header_compiles_alone() {
    find static/include -name '*.hpp' -printf '%P\n' | xargs -P "$(getconf _NPROCESSORS_ONLN)" -I{} \
        "$compiler" -std=c++20 -Wall -Wextra -Werror -Istatic/include -fsyntax-only -include {} -xc++ /dev/null
}

the_name_ranges_is_left_free() {
    printf '#include <nqueens/nqueens.hpp>\nnamespace ranges = std::ranges;\n' |
        "$compiler" -std=c++20 -Istatic/include -fsyntax-only -xc++ -
}

check release_tarball
check meson_subproject
check cmake_fetch_content
check cmake_with_mingw
check install_library static
check install_library shared -Dcli=enabled
check generator_through_meson light-parent --force-fallback-for=nqueens
check generator_through_meson light-installed --wrap-mode=nofallback
for kind in static shared; do
    check through_pkg_config $kind
    check through_cmake_after_a_move $kind
done
check generator_through_cmake light-found static
check generator_through_fetch_content
check through_cmake_with_folders_outside_the_prefix
check cmake_parent_exports_a_static_library
check a_parents_fast_math_changes_no_board
check a_parents_shared_library_hides_our_insides
check tool_runs_after_a_move shared
check shared_library_is_versioned_and_hides_its_insides
check shared_library_exports_the_public_interface
check forgetting_cpp20_gives_one_clear_message
check every_header_compiles_alone
check the_name_ranges_is_left_free
echo "1..$checks"
