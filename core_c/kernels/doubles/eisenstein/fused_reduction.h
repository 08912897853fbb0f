/* The reduction and the carries of the fused Eisenstein kernel. */
#pragma once

#include "fused.h"

enum { LAST_STEP = 2 };

/* Before step k, `upper` is place k and `waiting` place k - 1. Step 4 + j left moved[j]. */
typedef struct {
  lanes upper[2], waiting[2];
  eisenstein moved[PLACES];
} reduction;

/* x or y of (1 + w) a, and of -w a. These factors turn by a sixth of the circle. */
INLINE lanes turned_part(eisenstein a, int part) { return part ? a.x : sub(a.x, a.y); }
INLINE lanes turned_back_part(eisenstein a, int part) {
  return part ? sub(lanes_nothing(), sub(a.x, a.y)) : a.y;
}

/* Writes upper m + waiting as h S^3 + l. Returns h, and leaves l + carry as the new upper place. If
 * `waiting` is small and l need not be, h can do without it. */
INLINE lanes split_upper(reduction *state, int part, lanes carry, bool with_waiting) {
  const lanes ratio = seed_constant(M_OVER_S_CUBED);
  const lanes upper = state->upper[part], waiting = state->waiting[part];
  const lanes share = lanes_mul_rounded(waiting, seed_constant(S_CUBED_INVERSE));
  const lanes h = lanes_nearest(with_waiting ? lanes_madd_rounded(upper, ratio, share)
                                             : lanes_mul_rounded(upper, ratio));
  const lanes rest = lanes_msub(upper, ratio, h);
  const lanes below = lanes_msub(rest, seed_constant(S_CUBED), add(waiting, carry));
  state->upper[part] = lanes_pinned(lanes_summarised(below));
  return h;
}

/* column + S once - S^2 twice - quotient m. Taking m in its two terms keeps each step exact. */
INLINE lanes remainder_by_m(lanes column, const lanes *once, const lanes *twice, lanes quotient,
                            lanes s) {
  if (!once && !twice) return lanes_msub(quotient, seed_constant(SEED_M), column);
  const lanes a = seed_constant(SEED_A);
  const lanes upper = twice ? lanes_madd(quotient, a, *twice) : lanes_mul(quotient, a);
  return sub(once ? lanes_madd(lanes_msub(upper, s, *once), s, column)
                  : lanes_msub(lanes_mul(upper, s), s, column),
             quotient);
}

/* Step k empties an upper place k: the rule moves its h to places k - 2, k - 3 and k - 4. Place k -
 * 2 then has all its terms, and carries. Only the first h is large, so its last term joins after
 * that. */
INLINE void reduction_step(reduction *state, lanes *r, operand a, int k, int top, lanes s,
                           lanes inverse) {
  const bool has_h = k >= PLACES, has_once = k < top && k + 1 >= PLACES;
  const bool has_early = k + 2 < top, has_late = k + 2 == top;
  lanes h[2];
  UNROLLED(part, 2) {
    const lanes once = has_once ? turned_part(state->moved[k + 1 - PLACES], part) : s;
    const lanes back = has_early || has_late ? turned_back_part(state->moved[k - 2], part) : s;
    lanes column = lanes_summarised(AT(a, 2 * (k - 2) + part));
    if (has_early) column = add(column, back);
    lanes estimate = has_late ? lanes_add_rounded(column, back) : column;
    if (has_once) estimate = lanes_madd_rounded(once, s, estimate);
    estimate = lanes_mul_rounded(estimate, inverse);
    /* S^2 h / m is close to this, which need not wait for h. */
    if (has_h)
      estimate = lanes_msub_rounded(state->upper[part], seed_constant(S_INVERSE), estimate);
    const lanes quotient = lanes_nearest(estimate);
    if (has_h) h[part] = split_upper(state, part, quotient, k == top || k == PLACES);
    else state->upper[part] = lanes_summarised(add(state->waiting[part], quotient));
    if (k <= PLACES) AT(r, 2 * (k - 1) + part) = state->upper[part];
    const lanes rest =
        remainder_by_m(column, has_once ? &once : NULL, has_h ? h + part : NULL, quotient, s);
    state->waiting[part] = lanes_pinned(lanes_summarised(has_late ? add(rest, back) : rest));
  }
  if (has_h)
    state->moved[k - PLACES] = (eisenstein){lanes_summarised(h[0]), lanes_summarised(h[1])};
  FENCE;
}

/* Steps `from` down to `to`. Between calls the state rests in w, each h in the place that it left.
 */
INLINE void reduction_steps(lanes *r, lanes *w, int top, int from, int to) {
  const lanes s = seed_constant(SEED_S), inverse = seed_constant(M_INVERSE);
  reduction state;
  UNROLLED(part, 2) {
    state.upper[part] = lanes_summarised(AT(w, 2 * from + part));
    state.waiting[part] = lanes_summarised(AT(w, 2 * from - 2 + part));
  }
  UNROLLED(done, top - from) state.moved[top - done - PLACES] = eisenstein_at(w, 2 * (top - done));
  UNROLLED(step, from - to + 1) reduction_step(&state, r, w, from - step, top, s, inverse);
  UNROLLED(part, 2) {
    if (to == LAST_STEP) {
      r[part] = state.waiting[part];
      continue;
    }
    AT(w, 2 * to - 2 + part) = state.upper[part];
    AT(w, 2 * to - 4 + part) = state.waiting[part];
    UNROLLED(step, from - to + 1) {
      AT(w, 2 * (to + step) + part) = part_of(state.moved[to + step - PLACES], part);
    }
  }
}

/* The steps wait for each other. In two halves they are few enough for the processor to reach those
 * of the next value. */
INLINE void reduce_rows(lanes *r, lanes *w, int count) {
  enum { TOP = 2 * PLACES - 1 };
  ROLLED(k, count) reduction_steps(r + k * LIMBS, w + k * COLUMNS, TOP, TOP, PLACES + 1);
  ROLLED(k, count) reduction_steps(r + k * LIMBS, w + k * COLUMNS, TOP, PLACES, LAST_STEP);
}

/* For sums of products of a limb and a binary digit, which have one upper place. */
INLINE void reduce_tallies(lanes *r, tally t[LIMBS]) {
  const lanes inverse = seed_constant(M_INVERSE), m = seed_constant(SEED_M);
  lanes w[LIMBS + 2] = {lanes_nothing(), lanes_nothing()};
  UNROLLED(i, LIMBS) {
    const lanes high = tally_high(t[i]);
    w[i + 2] = lanes_nearest(lanes_mul_rounded(high, inverse));
    w[i] = add(add(lanes_msub(w[i + 2], m, high), t[i].low), w[i]);
  }
  reduction_steps(r, w, PLACES, PLACES, LAST_STEP);
}

/* Moves each carry up by one place, and that of the top place down by the rule. It is small, so its
 * products are exact. No step waits for another. */
INLINE void carry_places(lanes *r, operand a, int top) {
  const lanes inverse = seed_constant(M_INVERSE), m = seed_constant(SEED_M);
  const lanes s = seed_constant(SEED_S), over_top = seed_constant(S_CUBED_INVERSE);
  lanes highest[2], h[2], below[2] = {lanes_nothing(), lanes_nothing()};
  UNROLLED(part, 2) {
    highest[part] = lanes_summarised(AT(a, 2 * top + part));
    h[part] = lanes_nearest(lanes_mul(highest[part], over_top));
  }
  const eisenstein moved = {h[0], h[1]};
  UNROLLED(place, top)
    UNROLLED(part, 2) {
      const lanes column = lanes_summarised(AT(a, 2 * place + part));
      const lanes carry = lanes_nearest(lanes_mul_rounded(column, inverse));
      lanes digit = add(lanes_msub(carry, m, column), below[part]);
      if (place == top - 3) digit = add(digit, turned_back_part(moved, part));
      if (place == top - 2) digit = lanes_madd(turned_part(moved, part), s, digit);
      if (place == top - 1) digit = lanes_msub(h[part], seed_constant(S_SQUARED), digit);
      AT(r, 2 * place + part) = lanes_summarised(digit);
      below[part] = carry;
      FENCE;
    }
  UNROLLED(part, 2) {
    const lanes digit = lanes_msub(h[part], seed_constant(S_CUBED), highest[part]);
    AT(r, 2 * top + part) = lanes_summarised(add(digit, below[part]));
  }
}

OUTLINE void settle_limbs(lanes *r, operand a) { carry_places(r, a, PLACES - 1); }
INLINE void carry_columns(lanes *w) { carry_places(w, w, 2 * PLACES - 1); }
