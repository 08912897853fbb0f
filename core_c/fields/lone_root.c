/* The power of inverse_root.h for one element. A lone chain cannot fill a vector, so all native
 * back ends of a curve take it here, in one lane of mont64. */
#define ONLY_PRODUCTS

/* This unit needs only part of what the headers define. */
#pragma GCC diagnostic ignored "-Wunused-function"

#include "elements.h"

INLINE void first_lane_sqr(duo *r, const duo *a) { residue_sqr(reduced_lane(r, 0), first_lane(a)); }

INLINE void first_lane_mul(duo *r, const duo *a, const duo *b) {
  residue_mul(reduced_lane(r, 0), first_lane(a), first_lane(b));
}

#define twins_sqr_rows(r, a, count) first_lane_sqr(r, a)
#define field_mul_rows(f, r, a, b, count) first_lane_mul(r, a, b)
#include "inverse_root.h"

void LONE_ROOT(integer *a) {
  duo x = {0};
  residue_from_integer(reduced_lane(&x, 0), a);
  twins_inverse_root(&x, &x, 1);
  residue_to_integer(a, reduced_lane(&x, 0));
}
