/* The core for one curve and one back end, with its table. */
#include "build.h"

#include "../curve.c"

_Static_assert(12 * sizeof(integer) <= PAIRKIT_MAX_ENCODED_BYTES &&
                   (int)SCALAR_BYTES <= PAIRKIT_MAX_SCALAR_BYTES,
               "the curve is too large for a pairkit_value");

#define AS_ENTRY(name) PAIRKIT_API(name),
const core_build PAIRKIT_API(build) = {SCALAR_BYTES, UNIFORM_BYTES, sizeof(duo),
                                       CORE_FUNCTIONS(AS_ENTRY)};
