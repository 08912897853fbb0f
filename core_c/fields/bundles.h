/* A few elements of Fp or Fp2 that take the same steps, so that square roots fill both lanes and
 * overlap. */
#pragma once

#include "elements.h"

/* Two elements of Fp share one duo; elements of Fp2 have one each. As integers, the parts of item j
 * are at j degree and after. */
typedef struct {
  field f;
  int values, degree;
} bundle;

/* Bit j stands for item j. */
typedef uint32_t item_set;

typedef union {
  integer_pair pair[2];
  integer part[4];
} bundle_integers;

enum { MOST_ITEMS = 4 };

/* There are 1 or 2 items, or in Fp also 4. */
static bundle bundle_of(int degree, int items) {
  if (degree == 2) return (bundle){FP2, items, 2};
  return (bundle){items > 1 ? FP_TWINS : FP, (items + 1) / 2, 1};
}

static lane_set lanes_of_items(bundle b, item_set items, int value) {
  return b.f == FP2 ? lanes_if(items >> value & 1) : items >> 2 * value & 3;
}

static item_set items_of_lanes(bundle b, lane_set chosen, int value) {
  return b.f == FP2 ? (chosen & 1) << value : chosen << 2 * value;
}

/* Negates those y whose `sign`, a test on an item's parts, is not the wanted one. */
OUTLINE void bundle_set_signs(bundle b, duo *y, item_set wanted,
                              uint32_t (*sign)(const integer *parts, int degree)) {
  ROLLED(e, b.values) {
    integer_pair parts;
    duo_to_integers(&parts, y + e);
    const uint32_t first = sign(parts.lane, b.degree);
    const lane_set signs = b.f == FP2 ? lanes_if(first) : first | sign(parts.lane + 1, 1) << 1;
    duo_negate_lanes(y + e, signs ^ lanes_of_items(b, wanted, e));
  }
}
