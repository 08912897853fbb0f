find_package(Threads REQUIRED)
get_filename_component(ROOT ${PROJECT_SOURCE_DIR} DIRECTORY)

# Tests run in the repository's root, where the paths of vectors start.
function(pairkit_test name)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${ROOT})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

add_library(test_support STATIC support/check.c support/json.c support/reference.c
            support/residues.c support/subject.c)
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC pairkit_static Threads::Threads m)

add_subdirectory(library)
add_subdirectory(core)
include(proofs.cmake)

list(GET PAIRKIT_CURVES 0 first_curve)
add_executable(bilinearity bilinearity.c)
target_link_libraries(bilinearity test_support)
pairkit_test(bilinearity bilinearity 20 1 ${first_curve})

# On a kernel of doubles, where the target has one.
if(NOT TARGET_BACKENDS STREQUAL mont64 AND NOT CMAKE_C_FLAGS MATCHES sanitize)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  add_test(NAME flags COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/flags.sh ${PROJECT_BINARY_DIR} PLAIN
           "${emulator}" ${CMAKE_C_COMPILER})
endif()

if(NOT CMAKE_CROSSCOMPILING AND NOT CMAKE_C_FLAGS MATCHES sanitize)
  pairkit_test(install ${CMAKE_CURRENT_SOURCE_DIR}/install.sh ${PROJECT_BINARY_DIR}
               ${CMAKE_C_COMPILER} ${first_curve})
endif()
