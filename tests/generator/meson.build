# These need only the headers, and run optimised too in a build at -O2: compilers treat coroutines very differently then.
header_only = [
  'as_generator_test.cpp',
  'element_kinds_test.cpp',
  'elements_of_test.cpp',
  'generator_test.cpp',
  'lazy_take_test.cpp',
  'sharing_test.cpp',
]
sources = header_only + ['range_v3_test.cpp', 'recipes_test.cpp', 'tutorial_test.cpp']
program = executable('generator_test', sources, dependencies: [test_dep, range_v3], kwargs: test_program)
test('generator', program, kwargs: gtest_run)

if get_option('optimization') == '2'
  test('optimised', executable('optimised_test', header_only, dependencies: test_dep), kwargs: gtest_run)
endif

program = executable('allocations_test', 'allocations_test.cpp', dependencies: test_dep, kwargs: test_program)
test('allocations', program, kwargs: gtest_run)

if not meson.is_cross_build()
  arguments = [nqueens_library] + compiler.cmd_array()
  test('compiling', find_program('compiling_test.sh'), args: arguments, protocol: 'tap', timeout: 600)
endif
