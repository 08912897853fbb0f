/* Sums of many multiples in G1 and G2, in constant time. Each window of each part of the scalars
 * has a sum, to which every point adds one entry of its table. Doublings and endomorphisms then
 * work on these sums alone, so all points share them. G1 takes two points at once. */
#pragma once

#include "multiply.h"
#include "stored.h"

/* Without tables for the endomorphism's images, a wider window pays than in multiply.h. */
enum { SUM_WINDOW_BITS = 5, SUM_TABLES = (1 << (SUM_WINDOW_BITS - 1)) / TABLE_SIZE };

typedef struct {
  union {
    multiples tables[SUM_TABLES];
    element entries[SUM_TABLES * TABLE_SIZE];
  };
  element sums[]; /* by window, and then by part */
} window_sums;

INLINE int window_sum_count(group g) {
  return (lattice_of(g)->bits / SUM_WINDOW_BITS + 1) * lattice_of(g)->dimension;
}

static size_t msm_secret_workspace_size(group g) {
  return sizeof(window_sums) + (size_t)window_sum_count(g) * sizeof(element);
}

/* Adds the multiples of the first entry, by one scalar for each lane. */
static void add_to_window_sums(group g, window_sums *w, scalar_part parts[2][MOST_PARTS],
                               bool is_first) {
  const int dimension = lattice_of(g)->dimension;
  element identity, term;
  element_set_identity(g, &identity);
  fill_multiples(g, w->entries, COUNT(w->entries));
  ROLLED(k, window_sum_count(g)) {
    int32_t digits[2];
    ROLLED(half, 2)
      digits[half] = scalar_digit(parts[half] + k % dimension, k / dimension, SUM_WINDOW_BITS);
    look_up(g, is_first ? w->sums + k : &term, w->tables, SUM_TABLES, &identity, digits);
    if (!is_first) element_add(g, w->sums + k, w->sums + k, &term);
  }
}

static void msm_secret(group g, element *r, const integer *points, const uint8_t *scalars,
                       size_t count, window_sums *w) {
  const group lanes_group = g == G1 ? G1_TWINS : g;
  const int dimension = lattice_of(g)->dimension;
  element_set_identity(g, r);
  if (!count) return;
  for (size_t k = 0; k < count; k += g == G1 ? 2 : 1) {
    const size_t second = g == G1 ? k + 1 : k, size = (size_t)integers_in(g);
    /* A lane without a point repeats the other one's, with the scalar 0. */
    scalar_part parts[2][MOST_PARTS] = {0};
    scalar_split(parts[0], lattice_of(g), scalars + k * SCALAR_BYTES);
    if (second < count) scalar_split(parts[1], lattice_of(g), scalars + second * SCALAR_BYTES);
    if (g == G1)
      twins_load(w->entries, points + k * size, points + (second < count ? second : k) * size);
    else element_load(g, w->entries, points + k * size);
    add_to_window_sums(lanes_group, w, parts, k == 0);
  }
  for (int k = window_sum_count(g); k; k -= dimension) {
    element *const sum = w->sums + k - 1;
    for (int j = 1; j < dimension; j++) endomorphism_and_add(lanes_group, sum, sum - j);
    if (g == G1) add_twins(sum);
    element_add(g, r, r, sum);
    if (k > dimension)
      ROLLED(bit, SUM_WINDOW_BITS) element_double(g, r, r);
  }
}
