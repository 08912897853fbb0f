/* The kernel of this build. interface.h says what it offers. */
#pragma once

#include "interface.h"

#if defined(KERNEL_MONT64)
#include "mont64/kernel.h"
#else
#include "limbs/kernel.h"
#endif

#if WAYS == SIDES
INLINE void duo_from_integers_all(duo *r, const integer_pair *list, int count) {
  ROLLED(k, count) duo_from_integers(r + k, list + k);
}

INLINE void duo_to_integers_all(integer_pair *r, const duo *list, int count) {
  ROLLED(k, count) duo_to_integers(r + k, list + k);
}
#endif

/* Without Montgomery's form, the lowest limb has the weight 1. */
OUTLINE void duo_set_small(duo *r, bool first, bool second) {
#if WAYS == SIDES && !defined(KERNEL_MONT64) && !defined(KERNEL_IFMA)
  const lanes zero = lanes_of(0, 0);
  UNROLLED(i, LIMBS) r->limb[i] = i ? zero : lanes_of(first, second);
#else
  duo_from_integers(r, &(integer_pair){{{{first}}, {{second}}}});
#endif
}
