/* Doubling in Jacobian coordinates, where x = X/Z^2 and y = Y/Z^3. It saves a product and a
 * reduction on points.h, and has no multiple of b to carry, which pays in long runs. */
#pragma once

#include "points.h"

/* The tangent's slope is m / (2 Y Z) with m = 3 X^2. With h = 2 Y^2 and s = 2 X h, the result is
 * (m^2 - 2s : m (s - X') - 2 h^2 : 2 Y Z). */
OUTLINE void jacobian_double(field f, point *a) {
  duo_wide t[3];
  duo_sum difference;
  duo m_h[2], results[3];
  const operand m = m_h[0].limb, h = m_h[1].limb;
  field_squares(f, t, (operand[]){a->x.limb, a->y.limb}, 2);
  carry_wides(JACOBIAN_SQUARES + (f == FP2), t, 1);
  FOR_COLUMNS(i) {
    put(t[0].column[i], times(t[0].column[i], 3, 0));
    put(t[1].column[i], times(t[1].column[i], 2, 0));
  }
  duo_reduce(m_h, t, 2);

  field_products(f, t, (factors[]){{a->x.limb, h}, {a->y.limb, a->z.limb}}, 2);
  field_squares(f, t + 2, &m, 1);
  carry_wides(JACOBIAN_PRODUCTS + (f == FP2), t, 1);
  FOR_COLUMNS(i) {
    const column s = times(t[0].column[i], 2, 0);
    t[0].column[i] = s;
    put(t[1].column[i], times(t[1].column[i], 2, 0));
    put(t[2].column[i], sub(t[2].column[i], times(s, 2, 0)));
  }
  duo_reduce(results, t, 3);

  difference_of(&difference, results[0].limb, results[2].limb);
  field_products(f, t, &(factors){m, difference.limb}, 1);
  field_squares(f, t + 1, &h, 1);
  carry_wides(JACOBIAN_Y + (f == FP2), t + 1, 1);
  FOR_COLUMNS(i) put(t[0].column[i], sub(t[0].column[i], times(t[1].column[i], 2, 0)));
  duo_reduce(&a->y, t, 1);
  duo_copy(&a->x, results + 2);
  duo_copy(&a->z, results + 1);
}
