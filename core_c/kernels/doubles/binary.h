/* Carries in radix 2^LIMB_BITS, for the plain and the fused kernel. */
#pragma once

#include "digits.h"

/* Moves each slice's carry up by one place. The steps do not wait for each other. */
INLINE void carry_once(lanes *slices, int count) {
  const radix k = load_radix();
  lanes previous = lanes_nothing(), digit;
  UNROLLED(i, count - 1) {
    const lanes carry = split(&digit, lanes_summarised(slices[i]), k);
    slices[i] = lanes_summarised(add(digit, previous));
    previous = carry;
  }
  slices[count - 1] = lanes_summarised(add(slices[count - 1], previous));
}

/* Subtracts the multiple of p that the top two limbs show, and carries. */
OUTLINE void settle_limbs(lanes *r, operand a) {
  const radix k = load_radix();
  const lanes top = lanes_madd_rounded(a[LIMBS - 2], k.inverse, a[LIMBS - 1]);
  const lanes quotient = lanes_nearest(lanes_madd_rounded(top, named(TOP_OVER_P), lanes_nothing()));
  lanes previous = lanes_nothing(), digit;
  ROLLED(i, LIMBS - 1) {
    const lanes carry = split(&digit, lanes_madd(quotient, entry(MINUS_P, i), a[i]), k);
    r[i] = lanes_summarised(add(digit, previous));
    previous = carry;
  }
  const lanes last = lanes_madd(quotient, entry(MINUS_P, LIMBS - 1), a[LIMBS - 1]);
  r[LIMBS - 1] = lanes_summarised(add(last, previous));
}

/* Limbs are binary digits already, though not small ones. */
INLINE void limbs_from_binary(lanes *r, operand digits) { settle_limbs(r, digits); }

INLINE operand limbs_as_binary(lanes *room, operand a) {
  (void)room;
  return a;
}
