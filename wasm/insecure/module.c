/* One supersingular setting as a WebAssembly module. */
#include "../../core_c/insecure/setting.c"
#include "../memory.h"
