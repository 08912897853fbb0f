/* The kernel interface in portable integer arithmetic. */
#pragma once

static void lane_products(fp2_wide *r, const factors *list, int count) {
  for (int k = 0; k < count; k++) {
    for (int half = 0; half < 2; half++) {
      digits_product(r[k].column->lane[half], list[k].a->lane[half], list[k].b->lane[half]);
    }
  }
}

static void lane_squares(fp2_wide *r, const operand *list, int count) {
  for (int k = 0; k < count; k++) lane_products(r + k, &(factors){list[k], list[k]}, 1);
}

/* Karatsuba. */
static void fp2_products(fp2_wide *r, const factors *list, int count) {
  lane_products(r, list, count);
  for (int k = 0; k < count; k++) {
    uint64_t x[DIGITS], y[DIGITS], cross[2 * DIGITS];
    uint64_t *real = r[k].column->lane[0], *imaginary = r[k].column->lane[1];
    modular_add(x, list[k].a->lane[0], list[k].a->lane[1], DIGITS);
    modular_add(y, list[k].b->lane[0], list[k].b->lane[1], DIGITS);
    digits_product(cross, x, y);
    modular_sub(cross, cross, real, 2 * DIGITS);
    modular_sub(real, real, imaginary, 2 * DIGITS);
    modular_sub(imaginary, cross, imaginary, 2 * DIGITS);
  }
}

static void fp2_squares(fp2_wide *r, const operand *list, int count) {
  for (int k = 0; k < count; k++) {
    const uint64_t *real = list[k]->lane[0], *imaginary = list[k]->lane[1];
    uint64_t x[DIGITS], y[DIGITS];
    modular_add(x, real, imaginary, DIGITS);
    modular_sub(y, real, imaginary, DIGITS);
    digits_product(r[k].column->lane[0], x, y);
    modular_add(x, real, real, DIGITS);
    digits_product(r[k].column->lane[1], x, imaginary);
  }
}

static void fp2_wide_add(fp2_wide *r, const fp2 *a, int multiple) {
  for (int half = 0; half < 2; half++) {
    add_multiple(r->column->lane[half] + DIGITS, a->limb->lane[half], multiple, DIGITS);
  }
}

INLINE void fp2_sum_carry(fp2_sum *list, int count) { (void)list, (void)count; }
INLINE void fp2_wide_carry(fp2_wide *list, int count) { (void)list, (void)count; }

static void fp2_reduce(fp2 *r, fp2_wide *list, int count) {
  for (int k = 0; k < count; k++) {
    for (int half = 0; half < 2; half++) {
      montgomery_reduce(r[k].limb->lane[half], list[k].column->lane[half]);
    }
  }
}

static void fp2_settle(fp2 *r, const fp2_sum *a) { r->limb[0] = a->limb[0]; }

static void fp2_select(fp2 *r, lane_set chosen, const fp2 *a, const fp2 *b) {
  for (int half = 0; half < 2; half++) {
    const uint64_t mask = wide_mask_of(chosen >> half & 1);
    for (int i = 0; i < DIGITS; i++) {
      r->limb->lane[half][i] = (a->limb->lane[half][i] & mask) | (b->limb->lane[half][i] & ~mask);
    }
  }
}

static lane_set fp2_zero_lanes(const fp2 *a) {
  lane_set zero = 0;
  for (int half = 0; half < 2; half++) {
    uint64_t any = 0;
    for (int i = 0; i < DIGITS; i++) any |= a->limb->lane[half][i];
    zero |= word_is_zero((uint32_t)(any | any >> 32)) << half;
  }
  return zero;
}

static void fp2_from_integers(fp2 *r, const integer_pair *a) {
  for (int half = 0; half < 2; half++) {
    uint64_t plain[DIGITS], wide[2 * DIGITS];
    const uint32_t *words = a->lane[half].word;
    for (int i = 0; i < DIGITS; i++) plain[i] = words[2 * i] | (uint64_t)words[2 * i + 1] << 32;
    digits_product(wide, plain, R_SQUARED);
    montgomery_reduce(r->limb->lane[half], wide);
  }
}

static void fp2_to_integers(integer_pair *r, const fp2 *a) {
  for (int half = 0; half < 2; half++) {
    uint64_t plain[DIGITS], wide[2 * DIGITS] = {0};
    digits_copy(wide, a->limb->lane[half], DIGITS);
    montgomery_reduce(plain, wide);
    for (int i = 0; i < FIELD_WORDS; i++) {
      r->lane[half].word[i] = (uint32_t)(plain[i / 2] >> (i % 2 * 32));
    }
  }
}
