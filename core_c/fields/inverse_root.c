/* A unit of a build for wide vectors, in which each limb has a vector to itself. */
#define SIDES WAYS

/* This unit needs only part of what the headers define. */
#pragma GCC diagnostic ignored "-Wunused-function"

#include "inverse_root.h"

void PAIRKIT_API(inverse_root)(integer_pair *a) {
  duo x;
  duo_from_integers(&x, a);
  twins_inverse_root(&x, &x, 1);
  duo_to_integers(a, &x);
}
