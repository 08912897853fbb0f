/* Lists of operations on first lanes only. Two of them share a vector, and the second lane of a
 * result holds its neighbour's. */
#pragma once

INLINE void pack_firsts(fp2_sum *r, operand first, operand second) {
  limb *packed = (limb *)opaque_address(r->limb);
  UNROLLED(i, LIMB_SLICES) packed[i] = firsts(first[i], second[i]);
}

/* r[1] gets the second lane of r[0]. */
INLINE void unpack_columns(fp2_wide r[2]) {
  FOR_COLUMNS(i) r[1].column[i] = swap(r[0].column[i]);
}

INLINE void first_lane_products(fp2_wide *r, const factors *list, int count) {
  int k = 0;
  for (; k + 1 < count; k += 2) {
    fp2_sum x, y;
    pack_firsts(&x, list[k].a, list[k + 1].a);
    pack_firsts(&y, list[k].b, list[k + 1].b);
    lane_products(r + k, &(factors){x.limb, y.limb}, 1);
    unpack_columns(r + k);
  }
  if (k < count) lane_products(r + k, list + k, 1);
}

INLINE void first_lane_squares(fp2_wide *r, const operand *list, int count) {
  int k = 0;
  for (; k + 1 < count; k += 2) {
    fp2_sum x;
    pack_firsts(&x, list[k], list[k + 1]);
    lane_squares(r + k, &(operand){x.limb}, 1);
    unpack_columns(r + k);
  }
  if (k < count) lane_squares(r + k, list + k, 1);
}

INLINE void first_lane_reduce(fp2 *r, fp2_wide *list, int count) {
  int k = 0;
  for (; k + 1 < count; k += 2) {
    FOR_COLUMNS(i) list[k].column[i] = firsts(list[k].column[i], list[k + 1].column[i]);
    fp2_reduce(r + k, list + k, 1);
    UNROLLED(i, LIMB_SLICES) r[k + 1].limb[i] = swap(r[k].limb[i]);
  }
  if (k < count) fp2_reduce(r + k, list + k, 1);
}
