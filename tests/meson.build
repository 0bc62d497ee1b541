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

# What each test program needs. Unoptimised is where deep recursion of generators overflows, and it builds faster.
test_dep = declare_dependency(dependencies: [gtest, support_dep], include_directories: private_headers)
test_program = {'objects': nqueens_objects, 'override_options': ['optimization=0']}
gtest_run = {'protocol': 'gtest', 'timeout': 1200}

subdir('generator')
subdir('model')
subdir('search')
if has_tool
  subdir('cli')
endif

if meson.is_cross_build()
  subdir_done()
endif

expect_output = find_program('expect_output.sh')
foreach name, example : examples
  expected = files('../examples/expected' / name + '.txt')
  if name != 'mpi_count'
    test(name, expect_output, args: [expected, example], suite: 'examples', timeout: 120)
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

foreach name : ['release_1_0', 'release_1_0_own_names', 'release_1_1']
  source = 'consumers' / name + '.cpp'
  test(name, executable(name, source, dependencies: nqueens_dep, override_options: ['optimization=0']))
endforeach
test('docs', find_program('docs_test.sh'))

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
