# The programs of the checks in this folder. Each check configures this project with its own flags.
cmake_minimum_required(VERSION 3.18)
project(pairkit_evidence C)
enable_testing()

get_filename_component(CORE ../../../core_c ABSOLUTE)
set(PAIRKIT_TESTS ON CACHE BOOL "" FORCE)
set(PAIRKIT_INSECURE ON CACHE BOOL "" FORCE)
if(CMAKE_C_FLAGS MATCHES declassify)
  set(PAIRKIT_IFMA_MODEL ON)
endif()
add_subdirectory(${CORE} core)

add_compile_options(-O1 -Wall -Wextra)
include_directories(${CORE})

if(CMAKE_C_FLAGS MATCHES fuzzer)
  add_subdirectory(fuzz)
endif()
add_subdirectory(secrets)
