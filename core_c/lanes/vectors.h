/* The vector types, which are the same for every instruction set. */
#pragma once

#include "../parameters.h"

#ifdef KERNEL_IFMA
typedef int64_t lane;
#else
typedef double lane;
#endif
typedef lane lanes __attribute__((vector_size(16 * WAYS)));
typedef uint64_t lane_bits __attribute__((vector_size(16 * WAYS)));

/* Pairs as initialisers, and as the indexes of a shuffle. */
#if WAYS == 1
#define EVERY_WAY(first, second) first, second
#define INDEXES(first, second) first, second
#elif WAYS == 2
#define EVERY_WAY(first, second) first, second, first, second
#define INDEXES(first, second) first, second, first + 2, second + 2
#else
#define EVERY_WAY(first, second) first, second, first, second, first, second, first, second
#define INDEXES(a, b) a, b, a + 2, b + 2, a + 4, b + 4, a + 6, b + 6
#endif
