cli11 = dependency('CLI11', required: parts['cli'], include_type: 'system')
rapidjson = dependency('RapidJSON', required: parts['cli'], include_type: 'system')
has_tool = cli11.found() and rapidjson.found()
if not has_tool
  subdir_done()
endif

# The readers are a library of their own, for the tests, the fuzzer and the benchmarks.
readers = static_library(
  'nqueens_readers',
  'read/json.cpp',
  'read/reader.cpp',
  'read/text_input.cpp',
  'words.cpp',
  'system.cpp',  # Last, so that the macros of <windows.h> reach no other file of the chunk.
  dependencies: rapidjson,
  include_directories: public_headers,
  override_options: library_options + unity_options,
)
readers_dep = declare_dependency(link_with: readers, include_directories: '.')

# Optimising CLI11 would double the time that it takes to compile, and it runs only once. The linker keeps the
# first copy of an inline function that it meets, so this library must come after all optimised code.
arguments_parser = static_library(
  'nqueens_arguments',
  'request.cpp',
  dependencies: cli11,
  include_directories: [public_headers, private_headers],
  override_options: ['cpp_std=c++20', 'optimization=0', 'unity=off'],
)

tool = executable(
  'nqueens',
  'commands/check_command.cpp',
  'commands/count_command.cpp',
  'commands/list_command.cpp',
  'commands/sum_command.cpp',
  'main.cpp',
  'write/formats.cpp',
  dependencies: threads,
  include_directories: [public_headers, private_headers],
  link_args: host_machine.system() == 'windows' ? ['-municode'] : [],  # Start at wmain.
  link_with: [readers, arguments_parser],
  override_options: library_options + unity_options,
  objects: nqueens_objects,
  install: true,
)
meson.override_find_program('nqueens', tool)
