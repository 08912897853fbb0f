# Frames here are larger than a guard page. Touching each page in turn makes a stack that is too
# small fault, where the call would otherwise write to whatever lies below it.
include(CheckCCompilerFlag)
check_c_compiler_flag("-Werror -fstack-clash-protection" PAIRKIT_HAS_STACK_PROBES)
if(NOT PAIRKIT_HAS_STACK_PROBES)
  message(WARNING "This compiler cannot probe the stack here, so a call on a stack below "
                  "PAIRKIT_STACK_BYTES may overwrite other memory. GCC and Clang 18 can.")
  return()
endif()
add_compile_options(-fstack-clash-protection)
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  # On AArch64 it would count on a guard of 64 KiB, and musl's has 8.
  add_compile_options(--param=stack-clash-protection-guard-size=12)
endif()
