# The targets `pairkit` (shared) and `pairkit_static`: the core once for each curve and back end,
# and native/ in front of them.

function(pairkit_add_objects target)
  add_library(${target} OBJECT ${ARGN})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
  set(objects ${objects} $<TARGET_OBJECTS:${target}> PARENT_SCOPE)
endfunction()

set(objects "")
set(rows "")
foreach(curve IN LISTS PAIRKIT_CURVES)
  if(NOT EXISTS ${PAIRKIT_CURVE_DIR}/${curve}/shape.h)
    message(FATAL_ERROR "No curve ${curve} in ${PAIRKIT_CURVE_DIR}")
  endif()
  list(FIND PAIRKIT_CURVES ${curve} number)
  string(MAKE_C_IDENTIFIER ${curve} id)
  pairkit_backends_of(${curve} backends)
  foreach(backend IN LISTS backends)
    set(build ${id}_${backend})
    pairkit_add_objects(core_${build} native/build.c)
    if(BACKEND_${backend}_WAYS)
      target_sources(core_${build} PRIVATE batches/side_by_side.c fields/inverse_root.c)
    endif()
    if(backend STREQUAL mont64)
      target_sources(core_${build} PRIVATE fields/lone_root.c)
    endif()
    pairkit_compile_for(core_${build} ${curve} ${backend})
    target_compile_definitions(core_${build} PRIVATE LONE_ROOT=pairkit_${id}_lone_root)
    if(EXISTS ${PAIRKIT_CURVE_DIR}/${curve}/scalars)
      target_compile_definitions(core_${build} PRIVATE WITH_LISTS)
      # Each unit of lists/ finds its own modulus and limbs before the curve's.
      foreach(unit scalars points)
        pairkit_add_objects(core_${build}_${unit} lists/${unit}.c)
        target_include_directories(core_${build}_${unit} PRIVATE ${PAIRKIT_CURVE_DIR}/${curve}/${unit})
        pairkit_compile_for(core_${build}_${unit} ${curve} ${backend})
      endforeach()
    endif()
    string(APPEND rows " \\\n  X(${build}, \"${curve}\", ${number}, \"${backend}\", "
                       "${BACKEND_${backend}_NEEDS}, ${id}_mont64)")
  endforeach()
endforeach()
file(GENERATE OUTPUT generated/builds.h CONTENT "#define BUILDS(X)${rows}\n")

set(front context encodings groups pairings point_lists point_list_sums scalars scalar_lists status
    sums transforms)
list(TRANSFORM front REPLACE .+ native/\\0.c)
pairkit_add_objects(front ${front})
target_include_directories(front PRIVATE ${PROJECT_BINARY_DIR}/generated)

add_library(pairkit SHARED ${objects})
add_library(pairkit_static STATIC ${objects})
foreach(library pairkit pairkit_static)
  target_include_directories(${library} INTERFACE ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(${library} PRIVATE m)
  # Before version 1, a minor version may change the interface.
  set_target_properties(${library} PROPERTIES OUTPUT_NAME pairkit VERSION ${PROJECT_VERSION}
                        SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endforeach()
