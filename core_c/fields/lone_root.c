/* The power of inverse_root.h for one element. A lone chain cannot fill a vector, so all native
 * back ends of a curve take it here, in one lane of mont64. */
#define ONE_LANE_OF_PRODUCTS

/* This unit needs only part of what the headers define. */
#pragma GCC diagnostic ignored "-Wunused-function"

#include "inverse_root.h"

void LONE_ROOT(integer *a) {
  integer_pair pair = {{*a}};
  duo x = {0};
  duo_from_integers(&x, &pair);
  twins_inverse_root(&x, &x, 1);
  duo_to_integers(&pair, &x);
  *a = pair.lane[0];
}
