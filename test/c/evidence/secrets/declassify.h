/* The constant-time build includes this before each file. See revealed() in core_c/compiler.h. */
#include <valgrind/memcheck.h>

#define DECLASSIFY(variable) (void)VALGRIND_MAKE_MEM_DEFINED(&(variable), sizeof(variable))
