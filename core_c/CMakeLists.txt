cmake_minimum_required(VERSION 3.18)
project(pairkit VERSION 0.1.0 LANGUAGES C)
include(cmake/backends.cmake)
include(cmake/curves.cmake)

set(PAIRKIT_CURVES "${PAIRKIT_SHIPPED_CURVES}" CACHE STRING "The curves of the library")
set(PAIRKIT_CURVE_DIR "${PROJECT_SOURCE_DIR}/curves" CACHE PATH "Where their headers are")
set(PAIRKIT_BACKENDS "" CACHE STRING "The back ends beside mont64; all of the target's if empty")
set(PAIRKIT_OPTIMIZE -O2 CACHE STRING "The optimisation flag, whatever the build type")
option(PAIRKIT_TESTS "Build the tests and the bound proofs" OFF)
option(PAIRKIT_BENCH "Build the benchmarks" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS ON)
# A product and a sum that the compiler fuses by itself would not be the code that was proved.
add_compile_options(${PAIRKIT_OPTIMIZE} -ffp-contract=off -Wall -Wextra)
include(cmake/stack_probes.cmake)

include(cmake/library.cmake)
include(cmake/install.cmake)

if(PAIRKIT_TESTS)
  enable_testing()
  add_subdirectory(../test/c test)
endif()
if(PAIRKIT_BENCH)
  add_subdirectory(../bench/native bench)
endif()
# The supersingular pairings are for study, and no part of the library.
option(PAIRKIT_INSECURE "Build the supersingular pairings and their tests" OFF)
if(PAIRKIT_INSECURE)
  add_subdirectory(insecure)
endif()
