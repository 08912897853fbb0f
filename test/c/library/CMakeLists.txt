# The public interface. Each suite runs on each curve, with every back end that can run.
set(suites oracle)

list(TRANSFORM suites APPEND .c OUTPUT_VARIABLE sources)
list(JOIN suites ") X(" calls)
file(GENERATE OUTPUT suites.h CONTENT "#define SUITES(X) X(${calls})\n")
add_executable(library_tests main.c vectors.c ${sources})
target_include_directories(library_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(library_tests test_support)

foreach(curve IN LISTS PAIRKIT_CURVES)
  foreach(suite IN LISTS suites)
    pairkit_test(${suite}.${curve} library_tests ${suite} ${curve})
  endforeach()
endforeach()
