/* A unit of a build for wide vectors, in which each limb has a vector to itself. */
#define SIDES WAYS

/* This unit needs only part of what the headers define. */
#pragma GCC diagnostic ignored "-Wunused-function"

#include "inverse_root.h"

void PAIRKIT_API(inverse_root)(integer_pair *a, int count) {
  duo x, one;
  ASSUME(count >= 1 && count <= WAYS);
  ROLLED(side, count) {
    duo_from_integers(side ? &one : &x, a + side);
    if (side) duo_select(&x, 3u << 2 * side, &one, &x);
  }
  twins_inverse_root(&x, &x, 1);
  ROLLED(side, count) {
    duo_to_integers(a + side, &x);
    duo_rotate_sides(&x, &x);
  }
}
