/* Whether a point of the twist is in G2, from where its Miller loop ends. */
#pragma once

#include "../groups/subgroups.h"

/* On a BLS12 curve the steps take Q to u Q, which the test compares with psi(Q). Outside G2 an
 * addition may meet Q, -Q or infinity, where it is wrong; but it then gives z = 0, and z stays 0.
 * A BN curve takes the ordinary test. Destroys q. */
static bool steps_show_membership(element *q, const element *end) {
  if (FAMILY != FAMILY_BLS12) return element_in_subgroup(G2, q) & 1;
  element_endomorphism(G2, q, q);
  return element_equal(G2, q, end) & ~field_is_zero(FP2, &end->point.z) & 1;
}
