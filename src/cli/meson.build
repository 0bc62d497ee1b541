cli11 = dependency('CLI11', required: parts['cli'], include_type: 'system')
rapidjson = dependency('RapidJSON', required: parts['cli'], include_type: 'system')
has_tool = cli11.found() and rapidjson.found()
if not has_tool
  subdir_done()
endif

# The readers are a library of their own, for the tests, the fuzzer and the benchmarks.
readers = static_library(
  'nqueens_readers',
  'read/reader.cpp',
  'read/text_input.cpp',
  'system.cpp',
  'words.cpp',
  dependencies: rapidjson,
  include_directories: public_headers,
  override_options: library_options,
)
readers_dep = declare_dependency(link_with: readers, include_directories: '.')

tool = executable(
  'nqueens',
  'commands/check_command.cpp',
  'commands/count_command.cpp',
  'commands/list_command.cpp',
  'commands/sum_command.cpp',
  'main.cpp',
  'request.cpp',
  'write/formats.cpp',
  dependencies: [cli11, readers_dep, threads],
  include_directories: [public_headers, private_headers],
  override_options: library_options,
  link_args: host_machine.system() == 'windows' ? ['-municode'] : [],  # Start at wmain.
  objects: nqueens_objects,
  install: true,
)
meson.override_find_program('nqueens', tool)
