# The bound proof of every curve in PAIRKIT_CURVE_DIR, whichever of them the library has. A proof
# also requires that it fails without each of its carries.
option(PAIRKIT_PROOFS "Include the bound proofs in the tests" ON)
if(NOT PAIRKIT_PROOFS)
  return()
endif()

add_library(proof_forms OBJECT ${PROJECT_SOURCE_DIR}/proof/forms.c)
add_executable(checker checker.c)
target_include_directories(checker PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(checker proof_forms test_support)
pairkit_test(checker checker)

# A layout is a curve's own, or in a folder within it: for its lists, or for narrow vectors.
file(GLOB_RECURSE layouts RELATIVE ${PAIRKIT_CURVE_DIR} CONFIGURE_DEPENDS
     ${PAIRKIT_CURVE_DIR}/*_carries.h)
foreach(layout IN LISTS layouts)
  string(REGEX MATCH "(.*)/(.*)_carries.h" _ ${layout})
  set(folder ${PAIRKIT_CURVE_DIR}/${CMAKE_MATCH_1})
  set(kernel ${CMAKE_MATCH_2})
  string(REPLACE / . curve ${CMAKE_MATCH_1})
  string(TOUPPER KERNEL_${kernel} kernel_macro)
  string(REPLACE . _ prover prove_${curve}_${kernel})
  add_executable(${prover} ${PROJECT_SOURCE_DIR}/proof/prove.c)
  target_include_directories(${prover} PRIVATE ${folder} ${folder}/..)
  target_compile_options(${prover} PRIVATE -D${kernel_macro} -O1)
  target_link_libraries(${prover} proof_forms m)
  pairkit_test(proof.${curve}.${kernel} ${prover})

  file(READ ${PAIRKIT_CURVE_DIR}/${layout} carries)
  if(carries MATCHES "CARRY\\(([A-Z0-9_]+)\\)")
    set(test proof.${curve}.${kernel}.fails_without_a_carry)
    pairkit_test(${test} ${prover} --without ${CMAKE_MATCH_1})
    set_tests_properties(${test} PROPERTIES PASS_REGULAR_EXPRESSION "not proved")
  endif()
endforeach()

pairkit_test(unclaimed_formula ${CMAKE_CURRENT_SOURCE_DIR}/unclaimed.sh ${CMAKE_C_COMPILER})
