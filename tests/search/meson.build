programs = {
  'engines': ['combinators_test.cpp', 'count_test.cpp', 'guides_test.cpp', 'lines_test.cpp', 'rows_test.cpp'],
  'solutions': ['parts_test.cpp', 'random_solutions_test.cpp', 'route_test.cpp', 'solutions_test.cpp', 'stopping_test.cpp'],
  'threads': ['threads_test.cpp'],
}
foreach name, sources : programs
  test(name, executable(name + '_test', sources, dependencies: test_dep, kwargs: test_program), kwargs: gtest_run)
endforeach
