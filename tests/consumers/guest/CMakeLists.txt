# A parent with flags of its own, which wraps nqueens in a static library that it exports, and in a shared one.
cmake_minimum_required(VERSION 3.16)
project(parent CXX)
add_compile_options(-ffast-math)
add_subdirectory("${NQUEENS_SOURCE}" nqueens)

add_library(wrapper STATIC wrapper.cpp)
target_link_libraries(wrapper PRIVATE nqueens::nqueens)
install(TARGETS wrapper EXPORT parent)
install(EXPORT parent NAMESPACE parent:: DESTINATION lib/cmake/parent)

add_library(plugin SHARED wrapper.cpp)
target_link_libraries(plugin PRIVATE nqueens::nqueens)
