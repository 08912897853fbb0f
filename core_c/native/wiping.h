/* Clears what a call leaves of its secrets. test/c/evidence/secrets/wiping.c looks for the rest. */
#pragma once

#include <string.h>

#include "build.h"

/* The compiler cannot drop a call through this pointer. Nor does it pass the dynamic linker, which
 * would save the registers on the stack. */
static inline void wipe(void *memory, size_t size) {
  static void *(*const volatile set)(void *, int, size_t) = memset;
  set(memory, 0, size);
}

/* How deep each call of an optimised core goes, in elements of Fp2: the most that any back end
 * takes with GCC or Clang, and about a quarter to spare. */
typedef uint16_t stack_depth;

enum {
  STORED_DEPTH = 20, /* scalars, and values that stay in their stored form */
  SCALAR_LIST_DEPTH = 96,
  SUM_DEPTH = 160,
  FINAL_POWER_DEPTH = 288,
  PREPARE_DEPTH = 192, /* and the size of the prepared point, which grows with the curve */
  TATE_DEPTH = 480,
  POINT_LIST_DEPTH = 448,
  PAIRING_DEPTH = 1184 /* also for sums and transforms of lists of points */
};

/* For G1, G2, GT and Miller products. */
static const stack_depth COMPARE_DEPTH[] = {52, 92, STORED_DEPTH, STORED_DEPTH}; /* also encoding */
static const stack_depth DOUBLE_DEPTH[] = {44, 92, 100};
static const stack_depth ADD_DEPTH[] = {68, 160, 200, 200};
static const stack_depth DECODE_DEPTH[] = {228, 256, 288, 288}; /* also the map to the curve */
static const stack_depth MULTIPLY_DEPTH[] = {312, 400, 448};

/* Clears the stack below the caller's frame. */
__attribute__((noinline, unused)) static void wipe_stack(const core_build *build,
                                                         stack_depth depth) {
  char below[depth * build->duo_size];
  wipe(below, sizeof below);
}
