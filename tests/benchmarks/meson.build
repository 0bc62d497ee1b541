google_benchmark = dependency('benchmark', required: parts['benchmarks'], include_type: 'system')
if not google_benchmark.found()
  subdir_done()
endif

sources = [
  'count_benchmark.cpp',
  'kernel_benchmark.cpp',
  'large_benchmark.cpp',
  'listing_benchmark.cpp',
  'measure.cpp',
  'paging_benchmark.cpp',
  'random_benchmark.cpp',
  'route_benchmark.cpp',
  'take_benchmark.cpp',
]
needs = [google_benchmark, compiler.find_library('benchmark_main'), support_dep]
flags = []

if has_tool
  sources += 'tool_benchmark.cpp'
  flags += '-DNQUEENS_TOOL="@0@"'.format(tool.full_path())
  if compiler.has_header('gecode/int.hh')
    sources += ['gecode_benchmark.cpp', 'gecode_peer.cpp']
    needs += readers_dep
    foreach part : ['int', 'search', 'kernel', 'support']
      needs += compiler.find_library('gecode' + part)
    endforeach
  endif
endif

executable(
  'benchmarks',
  sources,
  cpp_args: flags,
  dependencies: needs,
  include_directories: private_headers,
  objects: nqueens_objects,
)

# `./dev bench generator` builds this with other compilers. Here it is named for the linter.
executable('against_std', 'against_std.cpp', dependencies: nqueens_generator_dep, build_by_default: false)
