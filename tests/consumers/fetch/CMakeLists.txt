cmake_minimum_required(VERSION 3.16)
project(consumer CXX)
set(PART nqueens CACHE STRING "The target to link: nqueens or generator")
add_executable(consumer main.cpp)

include(FetchContent)
FetchContent_Declare(nqueens GIT_REPOSITORY "${NQUEENS_URL}" GIT_TAG main)
FetchContent_MakeAvailable(nqueens)
target_link_libraries(consumer PRIVATE nqueens::${PART})

get_directory_property(version DIRECTORY "${nqueens_SOURCE_DIR}" DEFINITION PROJECT_VERSION)
file(WRITE "${CMAKE_BINARY_DIR}/version" "${version}")
