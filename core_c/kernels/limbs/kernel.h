/* The kernel interface on limbs in vectors, which doubles/ and ifma/ share. */
#pragma once

#include "../../parameters.h"

#if WAYS == SIDES
#include "one_by_one.h"
#else
#include "spread.h"
#endif

OUTLINE void duo_wide_add(duo_wide *r, const duo *a, int multiple) {
  const lanes factor = lanes_of(multiple, multiple);
  UNROLLED(i, LIMB_SLICES) r->column[i] = lanes_madd(a->limb[i], factor, r->column[i]);
}

INLINE lane_mask mask_in_every_way(lane_set chosen) {
  return lanes_mask(chosen * (((1 << 2 * WAYS) - 1) / ALL_LANES));
}

OUTLINE void duo_select(duo *r, lane_set chosen, const duo *a, const duo *b) {
  const lane_mask mask = mask_in_every_way(chosen);
  UNROLLED(i, LIMB_SLICES) r->limb[i] = lanes_select(mask, a->limb[i], b->limb[i]);
}

OUTLINE void duo_look_up(duo *r, const lane_set chosen[TABLE_SIZE], const duo *table, int stride,
                         const duo *otherwise) {
  lane_mask masks[TABLE_SIZE];
  UNROLLED(k, TABLE_SIZE) masks[k] = mask_in_every_way(chosen[k]);
  FOR_LIMBS(i) {
    lanes found = otherwise->limb[i];
    UNROLLED(k, TABLE_SIZE) found = lanes_select(masks[k], table[k * stride].limb[i], found);
    r->limb[i] = found;
  }
}

static void duo_rotate_sides(duo *r, const duo *a) {
#if SIDES > 1
  FOR_LIMBS(i) r->limb[i] = lanes_rotate(a->limb[i]);
#else
  *r = *a;
#endif
}
