# The public interface. Each suite runs on each curve, with every back end that can run.
set(suites pair_lists environment sums scalars oracle encodings groups hashing arguments published
           small_stacks arkworks point_lists scalar_lists)
set(curves_with_published_bytes bls12-381 bn254 bn254n bn256)

list(TRANSFORM suites APPEND .c OUTPUT_VARIABLE sources)
list(JOIN suites ") X(" calls)
file(GENERATE OUTPUT suites.h CONTENT "#define SUITES(X) X(${calls})\n")
add_executable(library_tests main.c transcript.c vectors.c ${sources})
target_include_directories(library_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(library_tests test_support)
target_link_options(library_tests PRIVATE LINKER:--wrap=aligned_alloc)

foreach(curve IN LISTS PAIRKIT_CURVES)
  foreach(suite IN LISTS suites)
    if(NOT suite STREQUAL published OR curve IN_LIST curves_with_published_bytes)
      pairkit_test(${suite}.${curve} library_tests ${suite} ${curve})
    endif()
  endforeach()
endforeach()
