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

/* How deep an optimised core goes, in elements of Fp2, with about a quarter to spare.
 * Decoding, hashing, the final exponentiation and the Tate pairing go no deeper than a
 * multiplication. */
typedef enum {
  SCALAR_DEPTH = 32, /* also for calls that leave a value in its stored form */
  POINT_LAW_DEPTH = 120,
  GROUP_LAW_DEPTH = 160,
  MULTIPLY_DEPTH = 448,
  PAIRING_DEPTH = 1152
} stack_depth;

static inline stack_depth law_depth(pairkit_group group) {
  return group < PAIRKIT_GT ? POINT_LAW_DEPTH : GROUP_LAW_DEPTH;
}

/* Clears the stack below the caller's frame. */
__attribute__((noinline, unused)) static void wipe_stack(const core_build *build,
                                                         stack_depth depth) {
  char below[depth * build->duo_size];
  wipe(below, sizeof below);
}
