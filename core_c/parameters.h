/* The curve of this build. The include path names its folder in curves/. */
#pragma once

#include "compiler.h"
#include "shape.h"

enum { FAMILY_BN, FAMILY_BLS12 };
enum { TWIST_D, TWIST_M };

enum {
  FIELD_BYTES = (FIELD_BITS + 7) / 8,
  SCALAR_BYTES = (SCALAR_BITS + 7) / 8,
  PART_WORDS = SCALAR_WORDS / 2 + 1 /* for a part of a split scalar, with its sign */
};

#define XI XI_REAL, 1

/* A residue below p, lowest word first. */
typedef struct {
  uint32_t word[FIELD_WORDS];
} integer;

/* The real and imaginary part of an element of Fp2, or two elements of Fp. */
typedef struct {
  integer lane[2];
} integer_pair;

/* How many pairs of lanes a vector has. */
#ifndef WAYS
#define WAYS 1
#endif

/* How many unrelated computations each value takes part in. Only side_by_side.c has several. */
#ifndef SIDES
#define SIDES 1
#endif

/* Bit 0 stands for the first lane and bit 1 for the second; further sides follow. */
typedef uint32_t lane_set;
enum { ALL_LANES = (1 << 2 * SIDES) - 1, FIRST_LANES = ALL_LANES / 3 };

/* An entry of a table for the kernels on doubles: one pair of lanes. */
typedef double lane_constant __attribute__((vector_size(16), may_alias));

/* register[to] = 2^doublings register[from] + sign register[other]. Register 0 is the input. */
typedef struct {
  uint8_t to, from, doublings, other;
  int8_t sign;
} chain_step;

typedef struct {
  uint8_t position;
  int8_t sign;
} signed_bit;

/* What a step of the Miller loop does to its point T. Q is the point of G2. */
typedef enum {
  STEP_DOUBLE,
  STEP_ADD,          /* T + Q */
  STEP_SUBTRACT,     /* T - Q */
  STEP_NEGATE,       /* -T, for negative u; the only step without a line */
  STEP_ADD_PSI,      /* T + psi(Q) */
  STEP_SUBTRACT_PSI2 /* T - psi^2(Q) */
} miller_step;

/* The vectors v for which the sum of v[i] eigenvalue^i is a multiple of r. */
typedef struct {
  int dimension;
  int bits; /* each part of a split scalar is below 2^bits in magnitude */
  /* The first row of the basis's inverse, times 2^(32 (SCALAR_WORDS + 1)). */
  uint32_t reciprocal[4][SCALAR_WORDS + 1];
  uint32_t basis[4][4][PART_WORDS]; /* two's complement */
} lattice;

#include "constants.h"
