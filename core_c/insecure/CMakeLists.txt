# The supersingular pairings, for study and benchmarks. Works alone or through add_subdirectory.
cmake_minimum_required(VERSION 3.16)
project(pairkit_insecure C)

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  enable_testing()
  add_compile_options(-O2 -Wall -Wextra)
  include(../cmake/stack_probes.cmake)
endif()
set(CMAKE_C_STANDARD 11)

# Without OpenMP, the threads' shares run one after the other.
find_package(OpenMP COMPONENTS C)

# AVX serves only for its three-operand forms: all vectors have 128 bits.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(vector_flags -mavx)
  set(carryless_flags -mpclmul)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  set(carryless_flags -march=armv8-a+crypto)
endif()

add_library(pairkit_insecure STATIC)
target_include_directories(pairkit_insecure INTERFACE ../)
if(OpenMP_C_FOUND)
  target_link_libraries(pairkit_insecure PUBLIC OpenMP::OpenMP_C)
endif()

# One table of api.h. The arguments after the suffix are compiler flags.
function(add_insecure_table setting suffix)
  string(REPLACE "-" "_" table "pairkit_insecure_${setting}${suffix}")
  add_library(${table} OBJECT setting.c)
  target_include_directories(${table} PRIVATE settings/${setting})
  target_compile_options(${table} PRIVATE -DTABLE_NAME=${table} ${ARGN})
  if(OpenMP_C_FOUND)
    target_link_libraries(${table} PRIVATE OpenMP::OpenMP_C)
  endif()
  target_sources(pairkit_insecure PRIVATE $<TARGET_OBJECTS:${table}>)
endfunction()

add_insecure_table(k2-1536 "" -DKERNEL_MONT64)
add_insecure_table(k6-509 "" ${vector_flags})
foreach(setting k4-1223 k12-439 k12-367)
  add_insecure_table(${setting} "" ${vector_flags})
  if(carryless_flags)
    add_insecure_table(${setting} _carryless -DMULTIPLIER_CARRYLESS ${vector_flags} ${carryless_flags})
  endif()
endforeach()
if(carryless_flags)
  target_compile_definitions(pairkit_insecure PUBLIC PAIRKIT_INSECURE_HAS_CARRYLESS)
endif()

add_executable(test_insecure tests/main.c tests/known_answers.c tests/properties.c tests/expand.c)
target_link_libraries(test_insecure PRIVATE pairkit_insecure)
get_filename_component(root ../.. ABSOLUTE)
foreach(setting k2-1536 k4-1223 k6-509 k12-439 k12-367)
  add_test(NAME insecure_${setting}_properties COMMAND test_insecure ${setting})
  add_test(NAME insecure_${setting}_known_answers
           COMMAND test_insecure ${setting} test/vectors WORKING_DIRECTORY ${root})
endforeach()

add_executable(bench_insecure EXCLUDE_FROM_ALL ../../bench/native/insecure.c)
target_link_libraries(bench_insecure PRIVATE pairkit_insecure)
