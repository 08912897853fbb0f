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
