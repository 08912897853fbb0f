function(pairkit_fuzzer name)
  add_executable(fuzz_${name} fuzz.c ${name}.c ${ARGN})
  target_link_libraries(fuzz_${name} test_support -fsanitize=fuzzer -Wl,--wrap=_Exit)
endfunction()

pairkit_fuzzer(decoders contexts.c)
pairkit_fuzzer(operations contexts.c)
pairkit_fuzzer(insecure)
target_link_libraries(fuzz_insecure pairkit_insecure)
