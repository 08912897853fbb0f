/* Residues in Montgomery form on 64-bit digits, with R = 2^(64 DIGITS). A value is one slice.
 * Sums are taken modulo p, and sums of products modulo p R (Aranha et al., section 3), so there is
 * nothing to carry. */
#pragma once

#include "modular.h"

enum { LIMB_SLICES = 1, COLUMN_SLICES = 1, SHARED_ROWS = 1, SHARED_ROW_BITS = 0 };
#define NEEDED_CARRIES 0

#define LANE(digits, half) ((digits) + (half)*LENGTH)

#define SLICE limb
#define LENGTH DIGITS
#define OF_SLICE(name) limb_##name
#include "linear.inc"

#define SLICE column
#define LENGTH (2 * DIGITS)
#define OF_SLICE(name) column_##name
#include "linear.inc"

#undef LANE

/* Slices are too large to pass by value. C11 gives even the digits of a function's result an
 * address, until the end of the expression, so nested operations copy nothing. */
#define LINEAR(name, x) _Generic(x, limb : limb_##name, column : column_##name)
#define add(x, y) LINEAR(add, x)((x).digit, (y).digit)
#define sub(x, y) LINEAR(sub, x)((x).digit, (y).digit)
#define firsts(x, y) LINEAR(firsts, x)((x).digit, (y).digit)
#define seconds(x, y) LINEAR(seconds, x)((x).digit, (y).digit)
#define times_each(x, first, second) LINEAR(times_each, x)((x).digit, first, second)
#define swap(x) LINEAR(swap, x)((x).digit)
#define times(x, ...) LINEAR(times, x)((x).digit, __VA_ARGS__)
