/* The kernel interface on doubles. */
#pragma once

/* The arithmetic, on one row of limbs or columns at a time. The kernels differ in how they sum a
 * column of products, in their radix, and in their reduction. */
#include "digits.h"
#if defined(KERNEL_POLYNOMIAL)
#include "polynomial.h"
#elif defined(KERNEL_FUSED)
#include "binary.h"
#include "fused.h"
#else
#include "binary.h"
#include "plain.h"
#endif
#include "conversions.h"
#include "products.h"

/* Lists of operations, in terms of that arithmetic. */
#if WAYS == SIDES
#include "one_by_one.h"
#else
#include "spread.h"
#endif

static void fp2_wide_add(fp2_wide *r, const fp2 *a, int multiple) {
  const lanes factor = lanes_of(multiple, multiple);
  FOR_LIMBS(i) r->column[i] = lanes_madd(a->limb[i], factor, r->column[i]);
}

OUTLINE void fp2_select(fp2 *r, lane_set chosen, const fp2 *a, const fp2 *b) {
  const lane_set in_every_way = chosen * (((1 << 2 * WAYS) - 1) / ALL_LANES);
  UNROLLED(i, LIMB_SLICES) r->limb[i] = lanes_select(in_every_way, a->limb[i], b->limb[i]);
}
