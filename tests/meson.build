if get_option('gtest_source') != ''
  gtest_root = get_option('gtest_source')
  gtest_headers = include_directories(gtest_root / 'include', is_system: true)
  gtest_library = static_library(
    'gtest',
    gtest_root / 'src/gtest-all.cc',
    gtest_root / 'src/gtest_main.cc',
    cpp_args: '-w',
    include_directories: [gtest_headers, gtest_root],
    override_options: ['optimization=0'],
  )
  gtest = declare_dependency(link_with: gtest_library, include_directories: gtest_headers)
else
  gtest = dependency('gtest', main: true, required: parts['tests'], include_type: 'system')
endif
range_v3 = dependency('range-v3', version: '>=0.12', required: parts['tests'], include_type: 'system')
has_tests = gtest.found() and range_v3.found()

if has_tests or parts['benchmarks'].allowed()
  support = static_library('support', 'support/puzzles.cpp', include_directories: public_headers)
  support_dep = declare_dependency(link_with: support, include_directories: [public_headers, '.'], dependencies: threads)
  subdir('benchmarks')
endif
if not has_tests
  subdir_done()
endif

# These need only the headers, and run optimised too in a build at -O2: compilers treat coroutines very differently then.
header_only = files(
  'generator/as_generator_test.cpp',
  'generator/element_kinds_test.cpp',
  'generator/elements_of_test.cpp',
  'generator/frames_test.cpp',
  'generator/generator_test.cpp',
  'generator/lazy_take_test.cpp',
  'generator/sharing_test.cpp',
  'generator/teardown_test.cpp',
)
programs = {
  'generator': header_only + files('generator/range_v3_test.cpp', 'generator/recipes_test.cpp', 'generator/tutorial_test.cpp'),
  'allocations': files('generator/allocations_test.cpp'),
  'model': files(
    'model/board_test.cpp',
    'model/puzzle_test.cpp',
    'model/svg_test.cpp',
    'model/symmetry_test.cpp',
    'model/text_test.cpp',
    'model/textbook_test.cpp',
  ) + (compiler.has_header('fmt/format.h') ? files('model/format_test.cpp') : []),
  'engines': files(
    'counting/count_test.cpp',
    'counting/halves_test.cpp',
    'search/combinators_test.cpp',
    'search/diagonals_test.cpp',
    'search/guides_test.cpp',
    'search/lines_test.cpp',
    'search/neighbours_test.cpp',
    'search/rows_test.cpp',
  ),
  'solutions': files(
    'search/fallbacks_test.cpp',
    'search/paging_test.cpp',
    'search/parts_test.cpp',
    'search/random_solutions_test.cpp',
    'search/route_test.cpp',
    'search/solutions_test.cpp',
    'search/stopping_test.cpp',
  ),
  'threads': files('search/threads_test.cpp'),
}
test_deps = [gtest, support_dep]
if has_tool
  programs += {'reader': files('cli/reader_test.cpp')}
  test_deps += readers_dep
endif

# They are compiled together, to share one precompiled header. Unoptimised is where deep recursion of generators
# overflows, and it builds faster.
all_sources = []
foreach name, sources : programs
  all_sources += sources
endforeach
test_objects = static_library(
  'test_objects',
  all_sources,
  build_by_default: false,
  cpp_pch: 'support/precompiled.hpp',
  dependencies: test_deps + range_v3,
  include_directories: private_headers,
  override_options: ['optimization=0'],
)
gtest_run = {'protocol': 'gtest', 'timeout': 1200}
foreach name, sources : programs
  objects = [test_objects.extract_objects(sources), nqueens_objects]
  test(name, executable(name + '_test', objects: objects, dependencies: test_deps, link_language: 'cpp'), kwargs: gtest_run)
endforeach

if get_option('optimization') == '2'
  test('optimised', executable('optimised_test', header_only, dependencies: test_deps), kwargs: gtest_run)
endif

# The scripts run a program of another system through this.
wrapper = {'NQUEENS_WRAPPER': meson.is_cross_build() and host_machine.system() == 'windows' ? 'wine' : ''}
if has_tool
  subdir('cli')
endif

expect_output = find_program('expect_output.sh')
foreach name, example : examples
  expected = files(name == 'search_tree' ? '../docs/search_tree.svg' : '../examples/expected' / name + '.txt')
  if name != 'mpi_count'
    test(name, expect_output, args: [expected, example], env: wrapper, suite: 'examples', timeout: 120)
    continue
  endif
  foreach ranks : ['2', '3']
    test(
      'mpi_count on @0@ ranks'.format(ranks),
      expect_output,
      args: [expected, find_program('mpirun').full_path(), '-n', ranks, example],
      # For Open MPI: allow root and more ranks than cores, and stay off the network.
      env: {
        'OMPI_ALLOW_RUN_AS_ROOT': '1',
        'OMPI_ALLOW_RUN_AS_ROOT_CONFIRM': '1',
        'OMPI_MCA_btl': 'self,vader',
        'OMPI_MCA_oob_tcp_if_include': 'lo',
        'OMPI_MCA_pml': 'ob1',
        'OMPI_MCA_rmaps_base_oversubscribe': '1',
      },
      suite: 'mpi',
      timeout: 120,
    )
  endforeach
endforeach

# The consumer tests build this with CMake. Here it is named for the linter.
executable('guest', 'consumers/guest/wrapper.cpp', dependencies: nqueens_dep, build_by_default: false)

if meson.is_cross_build()
  subdir_done()
endif

arguments = [nqueens_library] + compiler.cmd_array()
# It is the longest, so it starts first.
test(
  'compiling',
  find_program('generator/compiling_test.sh'),
  args: arguments,
  priority: 1,
  protocol: 'tap',
  suite: 'compiling',
  timeout: 600,
)
test('docs', find_program('docs_test.sh'), suite: 'docs')

# This builds the project several times over, so it runs only when asked for: `--suite consumers`.
test(
  'consumers',
  find_program('consumers/consumers_test.sh'),
  env: {'NQUEENS_VERSION': meson.project_version()},
  protocol: 'tap',
  suite: 'consumers',
  timeout: 1800,
)
add_test_setup('quick', exclude_suites: 'consumers', is_default: not meson.is_subproject())
