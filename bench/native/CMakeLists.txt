# The programs of ours that main.ts runs.
add_executable(timer timer.c calls.c lists.c public.c)
target_include_directories(timer PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(timer pairkit_static)

foreach(curve IN LISTS PAIRKIT_CURVES)
  pairkit_backends_of(${curve} backends)
  foreach(backend IN LISTS backends)
    add_library(levels_${curve}_${backend} OBJECT levels.c)
    pairkit_compile_for(levels_${curve}_${backend} ${curve} ${backend})
    target_link_libraries(timer levels_${curve}_${backend})
  endforeach()
endforeach()

add_executable(count count.c)
target_include_directories(count PRIVATE ${PROJECT_SOURCE_DIR}/curves/bn254n)
