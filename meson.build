project(
  'nqueens',
  'cpp',
  version: '1.4.0',
  meson_version: '>=0.61',
  default_options: [
    'cpp_std=c++20',
    'buildtype=release',
    'b_ndebug=if-release',
    'default_library=static',
    'warning_level=3',
  ],
)

compiler = meson.get_compiler('cpp')
if compiler.get_argument_syntax() == 'msvc'
  error('nqueens does not support MSVC: use MinGW-w64, or GCC or Clang under WSL')
endif
add_project_arguments(
  compiler.get_supported_arguments('-Wshadow', '-Wconversion', '-Wno-sign-conversion', '-Wold-style-cast'),
  language: 'cpp',
)

# Whether to build an optional part. A parent project gets only what it asks for.
parts = {}
foreach part : ['cli', 'examples', 'tests', 'benchmarks']
  parts += {part: get_option(part).disable_auto_if(meson.is_subproject())}
endforeach

subdir('src')
if get_option('library')
  subdir('src/cli')
  subdir('examples')
  subdir('tests')
endif
