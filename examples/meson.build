# The tests run each of these and compare its output with the file of its name in expected/.
# The output of search_tree is the tutorial's picture, docs/search_tree.svg.
examples = {}
if not parts['examples'].allowed()
  subdir_done()
endif

# Learners copy the examples into projects with stricter warnings than ours.
strict = ['-Wsign-conversion']

foreach name : [
  'animate',
  'backtracking',
  'check_move',
  'complete_board',
  'deadline',
  'first_k',
  'heat_map',
  'leetcode_51',
  'make_puzzle',
  'million_queens',
  'minimal_generator',
  'own_generator',
  'pages',
  'pipeline',
  'quick_start',
  'range_for',
  'search_tree',
]
  examples += {name: executable(name, name + '.cpp', cpp_args: strict, dependencies: nqueens_dep)}
endforeach

range_v3 = dependency('range-v3', required: parts['examples'], include_type: 'system')
if range_v3.found()
  examples += {'range_v3': executable('range_v3', 'range_v3.cpp', cpp_args: strict, dependencies: [nqueens_dep, range_v3])}
endif

mpi = dependency('mpi', language: 'cpp', required: get_option('mpi'), include_type: 'system')
if mpi.found()
  # Only the C interface is used. Open MPI's old C++ one is not free of warnings.
  mpi_count = executable('mpi_count', 'mpi_count.cpp', cpp_args: '-DOMPI_SKIP_MPICXX', dependencies: [nqueens_dep, mpi])
  examples += {'mpi_count': mpi_count}
endif

executables = []
foreach name, example : examples
  executables += example
endforeach
alias_target('all_examples', executables)
