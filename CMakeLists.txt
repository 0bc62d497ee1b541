# The library alone, for FetchContent and add_subdirectory. Everything else is built with Meson.
cmake_minimum_required(VERSION 3.16)

file(STRINGS include/nqueens/config.hpp version REGEX "^#define NQUEENS_VERSION_")
string(REGEX MATCHALL "[0-9]+" version "${version}")
list(JOIN version . version)
project(nqueens VERSION ${version} LANGUAGES CXX)

if(MSVC)
  message(FATAL_ERROR "nqueens does not support MSVC: use MinGW-w64, or GCC or Clang under WSL")
endif()

include(GNUInstallDirs)
find_package(Threads REQUIRED)

# The generator and the adaptors need only their headers.
add_library(nqueens_generator INTERFACE)
add_library(nqueens::generator ALIAS nqueens_generator)
set_target_properties(nqueens_generator PROPERTIES EXPORT_NAME generator)
target_include_directories(nqueens_generator SYSTEM INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(nqueens_generator INTERFACE cxx_std_20)

# The path of the checkout is part of the pattern, so any wildcard in it must be escaped.
string(REGEX REPLACE "[][*?]" "[\\0]" checkout_pattern "${CMAKE_CURRENT_SOURCE_DIR}")
file(GLOB_RECURSE sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS "${checkout_pattern}/src/*.cpp")
list(FILTER sources EXCLUDE REGEX "^src/cli/")
add_library(nqueens STATIC ${sources})
add_library(nqueens::nqueens ALIAS nqueens)
target_include_directories(nqueens PRIVATE include src)
target_link_libraries(nqueens PUBLIC Threads::Threads INTERFACE nqueens_generator)
target_compile_features(nqueens PUBLIC cxx_std_20)
set_target_properties(nqueens PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_SCAN_FOR_MODULES OFF)

# A parent project builds the library only if it links it.
if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  set_target_properties(nqueens PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# The same chunks as in src/meson.build, which gives the reasons. With few cores, one chunk is enough.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
set(chunks 2)
if(cores LESS 4)
  set(chunks 1)
endif()
set(NQUEENS_UNITY_CHUNKS ${chunks} CACHE STRING "Compile nqueens in this many chunks; 0 compiles each file alone")
set_target_properties(nqueens PROPERTIES UNITY_BUILD OFF)
if(NQUEENS_UNITY_CHUNKS GREATER 0)
  set(kernels ${sources})
  list(FILTER kernels INCLUDE REGEX "_(avx2|avx512|neon|portable|vbmi2)\\.cpp$")
  set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  list(REMOVE_ITEM sources ${kernels})
  list(LENGTH sources file_count)
  math(EXPR chunk_size "${file_count} / ${NQUEENS_UNITY_CHUNKS} + 1")
  set_target_properties(nqueens PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${chunk_size})
  target_compile_options(nqueens PRIVATE -Wno-shadow $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()

# The same flags as in src/meson.build, which gives the reasons. They follow the parent's, and so win.
target_compile_options(nqueens PRIVATE
  -O3 -DNDEBUG -fno-fast-math -ffp-contract=off -fno-math-errno -fvisibility=hidden -fvisibility-inlines-hidden)
if(MINGW)
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-Wa,-muse-unaligned-vector-move NQUEENS_CAN_UNALIGN_VECTORS)
  target_compile_options(nqueens PRIVATE $<$<BOOL:${NQUEENS_CAN_UNALIGN_VECTORS}>:-Wa,-muse-unaligned-vector-move>)
endif()

# A parent's static library needs ours beside it, so its install(EXPORT) needs this one.
option(NQUEENS_INSTALL "Install the nqueens library, its headers and its CMake package" ON)
if(NQUEENS_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package ${CMAKE_CURRENT_BINARY_DIR}/nqueens-config)
  set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/nqueens)
  write_basic_package_version_file(${package}-version.cmake COMPATIBILITY SameMajorVersion)
  file(GENERATE OUTPUT ${package}-$<CONFIG>.cmake CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/nqueens-generator-targets.cmake")
if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/../../$<TARGET_FILE_NAME:nqueens>")
  include("${CMAKE_CURRENT_LIST_DIR}/nqueens-targets.cmake")
endif()
]])
  install(TARGETS nqueens_generator EXPORT nqueens-generator-targets)
  install(TARGETS nqueens EXPORT nqueens-targets OPTIONAL)
  install(EXPORT nqueens-generator-targets NAMESPACE nqueens:: DESTINATION ${package_folder})
  install(EXPORT nqueens-targets NAMESPACE nqueens:: DESTINATION ${package_folder})
  install(FILES ${package}-$<CONFIG>.cmake RENAME nqueens-config.cmake DESTINATION ${package_folder})
  install(FILES ${package}-version.cmake DESTINATION ${package_folder})
  install(DIRECTORY include/nqueens TYPE INCLUDE)
endif()
