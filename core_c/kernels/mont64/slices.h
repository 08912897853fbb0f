/* Residues in Montgomery form on 64-bit digits, with R = 2^(64 DIGITS). A value is one slice.
 * Sums are taken modulo p, and sums of products modulo p R (Aranha et al., section 3), so there is
 * nothing to carry. */
#pragma once

#include "mont64_tables.h"

enum { DIGITS = FIELD_WORDS / 2, LIMB_SLICES = 1, COLUMN_SLICES = 1 };
#define NEEDED_CARRIES 0

typedef struct {
  uint64_t lane[2][DIGITS];
} limb;

typedef struct {
  uint64_t lane[2][2 * DIGITS];
} column;

#include "digits.h"

/* A slice of either kind, as the two rows of `length` digits that it is. */
typedef union {
  limb narrow;
  column wide;
  uint64_t digit[4 * DIGITS];
} any_slice;

typedef enum { ADD, SUB, CONJUGATE, SWAP, FIRSTS, SECONDS, TIMES } linear_operation;

/* r += multiple a, by doubling. */
static void add_multiple(uint64_t *r, const uint64_t *a, int multiple, int length) {
  uint64_t power[2 * DIGITS];
  digits_copy(power, a, length);
  for (int rest = multiple < 0 ? -multiple : multiple; rest; rest >>= 1) {
    if (rest & 1) (multiple < 0 ? modular_sub : modular_add)(r, r, power, length);
    if (rest > 1) modular_add(power, power, power, length);
  }
}

static void linear(uint64_t *r, linear_operation operation, const uint64_t *x, const uint64_t *y,
                   int re, int im, int length) {
  for (int half = 0; half < 2; half++) {
    uint64_t *out = r + half * length;
    const uint64_t *same = x + half * length, *other = x + (1 - half) * length;
    if (operation == ADD) modular_add(out, same, y + half * length, length);
    if (operation == SUB) modular_sub(out, same, y + half * length, length);
    if (operation == SWAP) digits_copy(out, other, length);
    if (operation == FIRSTS) digits_copy(out, half ? y : x, length);
    if (operation == SECONDS) digits_copy(out, (half ? y : x) + length, length);
    if (operation == CONJUGATE) add_multiple(out, same, half ? -1 : 1, length);
    if (operation == TIMES) {
      add_multiple(out, same, re, length);
      add_multiple(out, other, half ? im : -im, length);
    }
  }
}

OUTLINE limb limb_linear(linear_operation operation, limb x, limb y, int re, int im) {
  any_slice r = {.digit = {0}}, first = {.narrow = x}, second = {.narrow = y};
  linear(r.digit, operation, first.digit, second.digit, re, im, DIGITS);
  return r.narrow;
}

OUTLINE column column_linear(linear_operation operation, column x, column y, int re, int im) {
  any_slice r = {.digit = {0}}, first = {.wide = x}, second = {.wide = y};
  linear(r.digit, operation, first.digit, second.digit, re, im, 2 * DIGITS);
  return r.wide;
}

#define LINEAR(operation, x, y, ...)                                                               \
  _Generic(x, limb : limb_linear, column : column_linear)(operation, x, y, __VA_ARGS__)
#define UNARY(operation, x, ...) LINEAR(operation, x, (__typeof__(x)){{{0}}}, __VA_ARGS__)
#define add(x, y) LINEAR(ADD, x, y, 0, 0)
#define sub(x, y) LINEAR(SUB, x, y, 0, 0)
#define firsts(x, y) LINEAR(FIRSTS, x, y, 0, 0)
#define seconds(x, y) LINEAR(SECONDS, x, y, 0, 0)
#define conjugate(x) UNARY(CONJUGATE, x, 0, 0)
#define swap(x) UNARY(SWAP, x, 0, 0)
#define times(x, ...) UNARY(TIMES, x, __VA_ARGS__)
