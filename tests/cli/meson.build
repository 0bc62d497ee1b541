test(
  'tool',
  find_program('tool_test.sh'),
  args: tool,
  env: wrapper + {'NQUEENS_VERSION': meson.project_version()},
  protocol: 'tap',
  timeout: 1200,
)

if get_option('fuzzer')
  executable(
    'reader_fuzzer',
    'reader_fuzzer.cpp',
    dependencies: [readers_dep, nqueens_dep],
    include_directories: ['..', private_headers],
    link_args: '-fsanitize=fuzzer',
  )
endif
