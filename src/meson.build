public_headers = include_directories('../include')

# The generator and the adaptors need only their headers.
nqueens_generator_dep = declare_dependency(include_directories: public_headers)
meson.override_dependency('nqueens-generator', nqueens_generator_dep)

install_subdir('../include/nqueens', install_dir: get_option('includedir'))

pkgconfig = import('pkgconfig')
pkgconfig.generate(name: 'nqueens-generator', description: 'A header-only C++20 coroutine generator')

if not get_option('library')
  subdir_done()
endif

private_headers = include_directories('.')
threads = dependency('threads')

# A subproject's own default build type and standard are ignored, so its targets must insist.
optimised = ['cpp_std=c++20', 'optimization=3']
library_options = meson.is_subproject() ? optimised : []
library_flags = meson.is_subproject() ? ['-DNDEBUG'] : []

# Line numbers are enough for a backtrace through optimised code, and full debug information is slow to compile.
if meson.is_subproject() and get_option('debug')
  library_flags += '-g1'
endif

# Fast math and fused multiply-adds would round differently, and so find other boards.
library_flags += ['-fno-fast-math', '-ffp-contract=off', '-fno-math-errno']

# GCC does not align the stack for AVX on Windows, so the assembler must not rely on that.
if host_machine.system() == 'windows'
  library_flags += compiler.get_supported_arguments('-Wa,-muse-unaligned-vector-move')
endif

sources = [
  'counting/count.cpp',
  'counting/halves/dealt_jobs.cpp',
  'counting/halves/estimate.cpp',
  'counting/halves/halves.cpp',
  'counting/halves/halves_avx2.cpp',
  'counting/halves/halves_avx512.cpp',
  'counting/halves/halves_neon.cpp',
  'counting/halves/halves_portable.cpp',
  'counting/halves/key_layout.cpp',
  'counting/halves/orbit_jobs.cpp',
  'counting/halves/split_board.cpp',
  'counting/plan.cpp',
  'counting/workers.cpp',
  'jobs/centre_jobs.cpp',
  'jobs/jobs.cpp',
  'listing/every_solution.cpp',
  'listing/fundamental.cpp',
  'listing/listing_jobs.cpp',
  'listing/resumable.cpp',
  'listing/solutions.cpp',
  'model/board.cpp',
  'model/checks.cpp',
  'model/orientation.cpp',
  'model/puzzle.cpp',
  'model/square_set.cpp',
  'model/svg.cpp',
  'model/symmetry.cpp',
  'model/text.cpp',
  'search/combinators.cpp',
  'search/diagonals/choices.cpp',
  'search/diagonals/cover.cpp',
  'search/diagonals/diagonal_search.cpp',
  'search/diagonals/diagonal_sets.cpp',
  'search/diagonals/identities.cpp',
  'search/diagonals/prices.cpp',
  'search/diagonals/relaxation.cpp',
  'search/diagonals/set_solver.cpp',
  'search/lines/bitboard_layout.cpp',
  'search/lines/bitboard_squares.cpp',
  'search/lines/exact_search.cpp',
  'search/lines/guides/beliefs.cpp',
  'search/lines/guides/matching.cpp',
  'search/lines/large/greedy_start.cpp',
  'search/lines/line_search.cpp',
  'search/lines/listed_squares.cpp',
  'search/lines/top_down.cpp',
  'search/position.cpp',
  'search/remainder.cpp',
  'search/route/any_order.cpp',
  'search/route/board_set.cpp',
  'search/route/dictionary.cpp',
  'search/route/dictionary_walk.cpp',
  'search/route/favourite.cpp',
  'search/route/large_boards.cpp',
  'search/route/neighbours.cpp',
  'search/route/random_draws.cpp',
  'search/route/route.cpp',
  'search/route/survey.cpp',
  'search/rows/batch_search.cpp',
  'search/rows/kernel.cpp',
  'search/rows/kernel_avx2.cpp',
  'search/rows/kernel_avx512.cpp',
  'search/rows/kernel_neon.cpp',
  'search/rows/kernel_portable.cpp',
  'search/rows/kernel_vbmi2.cpp',
  'search/rows/open_rows.cpp',
  'search/rows/path.cpp',
  'search/rows/pool_stack.cpp',
  'search/rows/row_search.cpp',
  'search/slides/sliding_board.cpp',
  'textbook/attack_grid.cpp',
  'textbook/bitmask.cpp',
  'textbook/board_scan.cpp',
  'textbook/line_flags.cpp',
  'textbook/steps.cpp',
]

# A file that is named after an instruction set is a kernel. Kernels are always compiled alone, because a pragma
# in them changes the instructions for all code that follows. CMakeLists.txt has the same rule.
kernel_sources = []
common_sources = []
foreach source : sources
  if source.split('_')[-1] in ['avx2.cpp', 'avx512.cpp', 'neon.cpp', 'portable.cpp', 'vbmi2.cpp']
    kernel_sources += source
  else
    common_sources += source
  endif
endforeach

# The other files are compiled in a few chunks, so that the standard headers are parsed only a few times.
chunks = get_option('unity_chunks')
unity_options = ['unity=off']
unity_flags = []
if chunks > 0
  # The last chunk is never full. If it were, Meson 1.0 would look for one object too many.
  unity_options = ['unity=on', 'unity_size=@0@'.format(common_sources.length() / chunks + 1)]
  # In a chunk these warnings mistake each file for a header. They still apply when `unity_chunks` is 0.
  unity_flags = ['-Wno-shadow'] + (compiler.get_id() == 'gcc' ? ['-Wno-subobject-linkage'] : [])
endif

# Ninja starts the targets in this order, and the chunks take longest. So they get a target before the kernels.
common_objects = static_library(
  'nqueens_common',
  common_sources,
  cpp_args: library_flags + unity_flags,
  dependencies: threads,
  include_directories: [public_headers, private_headers],
  gnu_symbol_visibility: 'inlineshidden',
  override_options: library_options + unity_options,
  pic: true,
).extract_all_objects(recursive: false)

# With a sanitizer, full optimisation would take three times as long to compile.
is_sanitized = get_option('b_sanitize') != 'none' and not meson.is_subproject()
kernel_options = is_sanitized ? ['cpp_std=c++20', 'optimization=1'] : optimised

# A kernel is empty unless the compiler targets its processor. Unoptimised, the kernels would be of no use.
# Options and generators are laid out in the headers, so only one minor version is binary compatible.
release = meson.project_version().split('.')
exports = meson.current_source_dir() / 'packaging/exports.map'
nqueens_library = library(
  'nqueens',
  kernel_sources,
  objects: common_objects,
  cpp_args: library_flags,
  dependencies: threads,
  include_directories: [public_headers, private_headers],
  gnu_symbol_visibility: 'inlineshidden',
  link_args: compiler.get_supported_link_arguments('-Wl,--version-script=' + exports),
  link_depends: exports,
  override_options: kernel_options + 'unity=off',
  version: meson.project_version(),
  soversion: '.'.join([release[0], release[1]]),
  install: true,
)

nqueens_dep = declare_dependency(
  include_directories: public_headers,
  link_with: nqueens_library,
  dependencies: threads,
)
meson.override_dependency('nqueens', nqueens_dep)

# The tool and the tests take the library's objects instead: the tool then runs from any prefix, and
# the tests can reach the engines, which the shared library hides.
nqueens_objects = nqueens_library.extract_all_objects(recursive: true)

pkgconfig.generate(
  nqueens_library,
  description: 'Lazy N-Queens solutions as a C++20 range, and a fast counter',
)

is_static = get_option('default_library') == 'static'
cmake = import('cmake')
if find_program('cmake', required: false).found() and not meson.is_subproject()
  cmake.write_basic_package_version_file(
    name: 'nqueens',
    version: meson.project_version(),
    compatibility: 'SameMajorVersion',
  )
  cmake.configure_package_config_file(
    name: 'nqueens',
    input: 'packaging/nqueens-config.cmake.in',
    configuration: configuration_data({
      'LIBRARY_TYPE': is_static ? 'STATIC' : 'SHARED',
      'LIBRARY_FILE': get_option('libdir') / import('fs').name(nqueens_library.full_path()),
      'INCLUDE_DIR': get_option('includedir'),
    }),
  )
endif
