/* The power (p - 3)/4, from which square roots follow. Constant time. */
#pragma once

#include "../exports.h"
#include "elements.h"

#if WAYS > 1
/* Its steps wait for each other, so they cannot fill a wide vector. inverse_root.c takes them for
 * up to WAYS values side by side, without the transposing of kernels/limbs/spread.h. */
void PAIRKIT_API(inverse_root)(integer_pair *a, int count);
#endif

#ifdef LONE_ROOT
/* The native library gives this name to the function of lone_root.c. */
void LONE_ROOT(integer *a);

/* Up to this many roots are faster one after the other than in a vector. */
#if defined(__x86_64__) && FIELD_BITS <= 448 /* where mont64 has assembly */
enum { MOST_LONE_ROOTS = WAYS > 1 ? 2 : 4 };
#else
enum { MOST_LONE_ROOTS = 1 };
#endif
#endif

/* In each lane of one or two values. */
OUTLINE void twins_inverse_root(duo *r, const duo *a, int count) {
#if WAYS > SIDES
  integer_pair pairs[2];
  ROLLED(k, count) duo_to_integers(pairs + k, a + k);
  PAIRKIT_API(inverse_root)(pairs, count);
  ROLLED(k, count) duo_from_integers(r + k, pairs + k);
  return;
#endif
  duo registers[ROOT_REGISTERS][2], *to = registers[0];
  duo_copy_all(to, a, count);
  ROLLED(k, COUNT(ROOT_CHAIN)) {
    const chain_step step = ROOT_CHAIN[k];
    const duo *from = registers[step.from];
    to = registers[step.to];
    ROLLED(j, step.doublings) twins_sqr_rows(to, from, count), from = to;
    if (step.sign) field_mul_rows(FP_TWINS, to, from, registers[step.other], count);
  }
  duo_copy_all(r, to, count);
}

/* The same, where FP stands for one value of which only the first lane counts. */
INLINE void field_inverse_root(field f, duo *r, const duo *a, int count) {
#ifdef LONE_ROOT
  if (f == FP || 2 * count <= MOST_LONE_ROOTS) {
    ROLLED(k, count) {
      integer_pair pair;
      duo_to_integers(&pair, a + k);
      LONE_ROOT(pair.lane);
      if (f == FP) pair.lane[1] = pair.lane[0];
      else LONE_ROOT(pair.lane + 1);
      duo_from_integers(r + k, &pair);
    }
    return;
  }
#endif
  (void)f;
  twins_inverse_root(r, a, count);
}
