/* A Miller loop that also tests whether a point of the twist is in G2. */
#pragma once

#include "../groups/subgroups.h"
#include "miller.h"

/* On a BLS12 curve the steps take Q to u Q, which the test compares with psi(Q). Outside G2 an
 * addition may meet Q, -Q or infinity, where it is wrong; but it then gives z = 0, and z stays 0.
 * A BN curve takes the ordinary test. */
static bool miller_loop_with_subgroup_test(fp12 *f, const pairkit_pair pairs[2]) {
  element q, end;
  miller_loop_finite(f, (const pairkit_pair *[]){pairs, pairs + 1}, 2, false, false,
                     FAMILY == FAMILY_BLS12 ? &end.point : NULL);
  element_load(G2, &q, pairs->g2);
  if (FAMILY != FAMILY_BLS12) return element_in_subgroup(G2, &q) & 1;
  element_endomorphism(G2, &q, &q);
  return element_equal(G2, &q, &end) & ~field_is_zero(FP2, &end.point.z) & 1;
}
