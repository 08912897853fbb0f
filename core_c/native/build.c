/* The core for one curve and one back end, with its table. */
#include "build.h"

#include "../curve.c"

_Static_assert(12 * sizeof(integer) <= PAIRKIT_MAX_ENCODED_BYTES &&
                   (int)SCALAR_BYTES <= PAIRKIT_MAX_SCALAR_BYTES,
               "the curve is too large for a pairkit_value");

/* clang-format off */
#define AS_ENTRY(name) .core_##name = PAIRKIT_API(name),
const core_build PAIRKIT_API(build) = {
  .scalar_size = SCALAR_BYTES, .uniform_size = UNIFORM_BYTES, .duo_size = sizeof(duo),
  CORE_FUNCTIONS(AS_ENTRY)
#ifdef KERNEL_MONT64
  .beats_vectors_on_lone_points = has_mulx,
#endif
#ifdef WITH_LISTS
  .roots_of_unity = ROOTS_OF_UNITY,
  SCALAR_LIST_FUNCTIONS(AS_ENTRY)
  POINT_LIST_FUNCTIONS(AS_ENTRY)
#endif
};
