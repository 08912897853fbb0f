/* Residues in Montgomery form on 64-bit digits, with R = 2^(64 DIGITS). A value is one slice.
 * Sums are taken modulo p. Sums of products are exact, with a digit for their growth and sign. */
#pragma once

#include "residues.h"

enum { LIMB_SLICES = 1, COLUMN_SLICES = 1, SHARED_ROWS = 1, SHARED_ROW_BITS = 0 };
#define NEEDED_CARRIES 0

typedef uint64_t digit_pair __attribute__((vector_size(16), aligned(8), may_alias));

/* Compilers copy slices in vectors, and one load of two digits that were just stored one by one
 * would stall the processor. */
INLINE digit_pair read_pair(const uint64_t *a) {
#ifdef __x86_64__
  digit_pair r;
  __asm__("movq %1, %0\n movhps %2, %0" : "=x"(r) : "m"(a[0]), "m"(a[1]));
  return r;
#else
  return (digit_pair){a[0], a[1]};
#endif
}

#ifdef CURVE_B
_Static_assert(CURVE_B < 1 << 20, "the formulas' multiples of products suit reduce_wide");
#endif

#define limb_lane_add modular_add
#define limb_lane_sub modular_sub
#define limb_lane_scale residue_scale
#define column_lane_add(r, a, b) wide_chain(r, a, PLUS, b)
#define column_lane_sub(r, a, b) wide_chain(r, a, MINUS, b)
#define column_lane_scale(r, a, m) WITH_FASTEST_ROWS(wide_row, r, a, m)

#define LANE(digits, half) ((digits) + (half)*LENGTH)

#define SLICE limb
#define LENGTH DIGITS
#define OF_SLICE(name) limb_##name
#include "linear.inc"

#define SLICE column
#define LENGTH WIDE_DIGITS
#define OF_SLICE(name) column_##name
#include "linear.inc"

#undef LANE

/* In two parts, each of which stays in registers for both subtractions. */
ON_DEMAND uint64_t *column_sub_both(uint64_t *r, const uint64_t *x, const uint64_t *y,
                                    const uint64_t *z) {
  UNROLLED(half, 2) {
    const int low = half * WIDE_DIGITS, high = low + DIGITS;
    uint64_t t[DIGITS + 1], borrows[DIGITS + 1] = {0};
    digits_copy(t, x + low, DIGITS);
    borrows[0] = held_chain(t, MINUS, y + low, DIGITS);
    borrows[0] += held_chain(t, MINUS, z + low, DIGITS);
    digits_store(r + low, t, DIGITS);
    digits_copy(t, x + high, DIGITS + 1);
    held_chain(t, MINUS, y + high, DIGITS + 1);
    held_chain(t, MINUS, z + high, DIGITS + 1);
    held_chain(t, MINUS, borrows, DIGITS + 1);
    digits_store(r + high, t, DIGITS + 1);
  }
  return r;
}

#define limb_sub_both NULL /* only columns have it */

/* Slices are too large to pass by value, so each operation writes into a room of its own. That is a
 * compound literal, which has to be cleared, except within put(): it hides these two names with
 * rooms that it does not clear. */
enum { IS_IN_PUT = false, ROOMS_OF_PUT = 4 };
extern column rooms_of_put[ROOMS_OF_PUT];
#define NEW_ROOM(x)                                                                                \
  (uint64_t *)__builtin_choose_expr(IS_IN_PUT, rooms_of_put + __COUNTER__ % ROOMS_OF_PUT,          \
                                    &(__typeof__(x)){0})

/* An operation expands to (gather)(address), which copies its result into a value. */
#define LINEAR(name, x) _Generic(x, limb : limb_##name, column : column_##name)
#define APPLY(name, x, ...) (LINEAR(gather, x))(LINEAR(name, x)(NEW_ROOM(x), __VA_ARGS__))

/* The address of an operand's digits, without that copy. Before an operation DROP takes (gather) as
 * its argument and becomes DROPPED. Before a variable it stays, so PREFIX_ can tell which. */
#define DIGITS_OF(x) DIGITS_AFTER(DROP x)
#define DROP(gather) DROPPED
#define DIGITS_AFTER(...) DIGITS_BY_PREFIX(__VA_ARGS__)
#define DIGITS_BY_PREFIX(...) ((const uint64_t *)(PREFIX_##__VA_ARGS__).pair)
#define PREFIX_DROP
#define PREFIX_DROPPED *(const limb *)

#define add(x, y) APPLY(add, x, DIGITS_OF(x), DIGITS_OF(y))
#define sub(x, y) APPLY(sub, x, DIGITS_OF(x), DIGITS_OF(y))
#define sub_both(x, y, z) APPLY(sub_both, x, DIGITS_OF(x), DIGITS_OF(y), DIGITS_OF(z))
#define firsts(x, y) APPLY(firsts, x, DIGITS_OF(x), DIGITS_OF(y))
#define seconds(x, y) APPLY(seconds, x, DIGITS_OF(x), DIGITS_OF(y))
#define times_each(x, ...) APPLY(times_each, x, DIGITS_OF(x), __VA_ARGS__)
#define times(x, ...) APPLY(times, x, DIGITS_OF(x), __VA_ARGS__)
#define swap(x) APPLY(swap, x, DIGITS_OF(x))

#define held(x) (&(x))
#define put(r, value)                                                                              \
  do {                                                                                             \
    enum { IS_IN_PUT = true, COUNTED = __COUNTER__ + 1 };                                          \
    column rooms_of_put[ROOMS_OF_PUT] __attribute__((unused));                                     \
    uint64_t *const into = (uint64_t *)&(r);                                                       \
    PUT_##value;                                                                                   \
    _Static_assert(__COUNTER__ - COUNTED <= ROOMS_OF_PUT, "each operation has a room");            \
  } while (0)
#define PUT_add(x, y) LINEAR(add, x)(into, DIGITS_OF(x), DIGITS_OF(y))
#define PUT_sub(x, y) LINEAR(sub, x)(into, DIGITS_OF(x), DIGITS_OF(y))
#define PUT_sub_both(x, y, z) column_sub_both(into, DIGITS_OF(x), DIGITS_OF(y), DIGITS_OF(z))
#define PUT_times(x, ...) LINEAR(put_times, x)(into, DIGITS_OF(x), __VA_ARGS__)
#define PUT_copy(x) PUT_times(x, 1, 0)
