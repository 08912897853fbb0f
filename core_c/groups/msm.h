/* Sums of many multiples in G1 and G2, in variable time: Pippenger's buckets on affine points, or
 * Straus's method for a few. */
#pragma once

#include "buckets.h"
#include "multiply.h"
#include "stored.h"

enum {
  FEW_POINTS = 6,          /* up to here Straus's method is faster */
  TABLE_BYTES = 40 << 20,  /* more points than fill this go in several rounds */
  WIDEST_WINDOW = 13,      /* more buckets than it has would fall out of the cache */
  BUCKETS_PER_PASS = 2560, /* narrower windows go together, to share inversions */
  LOADED_TOGETHER = QUEUED_CHORDS
};

/* A term is one part of a scalar with its image of the point. A pass sums some windows of all. */
typedef struct {
  size_t terms;
  int width, windows, windows_per_pass;
  size_t row_length;
  bucket_set *buckets;
  scalar_part *parts;
} bucket_plan;

static size_t points_per_round(group g) {
  return TABLE_BYTES / (sizeof(duo) * (size_t)(cell_size(g) * lattice_of(g)->dimension));
}

/* Chooses the width with the fewest additions and lays out the workspace, unless that is NULL.
 * Returns its size. */
OUTLINE size_t plan_buckets(bucket_plan *p, group g, size_t points, void *workspace) {
  const int bits = lattice_of(g)->bits;
  size_t least = SIZE_MAX;
  p->terms = points * (size_t)lattice_of(g)->dimension;
  for (int width = 2; width <= WIDEST_WINDOW; width++) {
    const size_t additions = (size_t)(bits / width + 1) * (p->terms + ((size_t)1 << width) / 2);
    if (additions < least) least = additions, p->width = width;
  }
  p->windows = bits / p->width + 1;
  p->row_length = ((size_t)1 << (p->width - 1)) + 1;
  p->windows_per_pass = min_int(p->windows, (int)((BUCKETS_PER_PASS - 1) / p->row_length + 1));

  const size_t buckets = p->row_length * (size_t)p->windows_per_pass;
  const size_t cell_bytes = (p->terms + sum_cells(buckets)) * (size_t)cell_size(g) * sizeof(duo);
  const size_t part_bytes = p->terms * sizeof(scalar_part);
  if (workspace) {
    bucket_set *s = p->buckets = workspace;
    s->queue.g = g;
    s->queue.count = 0;
    s->queue.cells = (duo *)(s + 1);
    s->row_length = p->row_length;
    s->first_sum_cell = (uint32_t)p->terms;
    p->parts = (scalar_part *)((char *)s->queue.cells + cell_bytes);
    s->freed_cells = (uint32_t *)(p->parts + p->terms);
    s->bucket = s->freed_cells + sum_cells(buckets);
  }
  return sizeof(bucket_set) + cell_bytes + part_bytes + (sum_cells(buckets) + buckets) * 4;
}

/* Fills the cells and parts of at most LOADED_TOGETHER points. An infinite one gets no digits. */
static void load_terms(bucket_plan *p, uint32_t first_term, const integer *points,
                       const uint8_t *scalars, int count) {
  affine_queue *q = &p->buckets->queue;
  const group g = q->g;
  const field f = queue_field(g);
  const int dimension = lattice_of(g)->dimension, size = integers_in(g);
  const int step = points_per_value(g), values = (count + step - 1) / step;
  bool are_affine = true;
  ROLLED(k, count) {
    scalar_part *parts = p->parts + first_term + k * dimension;
    scalar_split(parts, lattice_of(g), scalars + k * SCALAR_BYTES);
    if (stored_z_is(g, points + k * size, 1)) continue;
    are_affine = false;
    if (stored_z_is(g, points + k * size, 0))
      ROLLED(j, dimension) parts[j] = (scalar_part){{0}, 0};
  }
  ROLLED(k, values) {
    const integer *first = points + k * step * size;
    element loaded;
    if (g == G1) twins_load(&loaded, first, points + min_int(2 * k + 1, count - 1) * size);
    else element_load(g, &loaded, first);
    if (duo_zero_lanes(&loaded.point.z)) field_avoid_zero(f, &loaded.point.z);
    duo_copy_all(q->chords[k].from.c, loaded.c, 2);
    duo_copy(q->denominators + k, &loaded.point.z);
  }
  if (!are_affine) field_invert_all(f, q->denominators, values, q->scratch);
  ROLLED(k, values) {
    duo *xy = q->chords[k].from.c;
    const uint32_t first = first_term + (uint32_t)(k * step * dimension);
    const uint32_t second =
        first_term + (uint32_t)(min_int(k * step + step - 1, count - 1) * dimension);
    if (!are_affine) field_mul_two(f, xy, xy, q->denominators + k, xy + 1, q->denominators + k);
    for (uint32_t j = 0; j < (uint32_t)dimension; j++) {
      if (j) affine_endomorphism(f, xy, xy);
      write_cells(q, 2 * (first + j), 2 * (second + j), xy);
    }
  }
}

static void sum_by_buckets(group g, element *r, const integer *points, const uint8_t *scalars,
                           size_t count, void *workspace) {
  bucket_plan p;
  plan_buckets(&p, g, count, workspace);
  for (size_t k = 0; k < count; k += LOADED_TOGETHER) {
    load_terms(&p, (uint32_t)k * (uint32_t)lattice_of(g)->dimension,
               points + k * (size_t)integers_in(g), scalars + k * SCALAR_BYTES,
               min_int(LOADED_TOGETHER, (int)(count - k)));
  }
  element term;
  element_set_identity(g, r);
  field_set_one(field_of(g), &term.point.z);
  for (int left = p.windows; left > 0; left -= p.windows_per_pass) {
    const int windows = min_int(left, p.windows_per_pass);
    empty_buckets(p.buckets, windows);
    for (uint32_t t = 0; t < p.terms; t++) {
      ROLLED(row, windows) {
        add_to_buckets(p.buckets, row, scalar_digit(p.parts + t, left - windows + row, p.width), t);
      }
    }
    fold_buckets(p.buckets, windows);
    for (int bit = windows * p.width - 1; bit >= 0; bit--) {
      const size_t window_start = p.row_length * (size_t)(bit / p.width);
      const point_ref sum = p.buckets->bucket[window_start + ((size_t)1 << bit % p.width)];
      element_double(g, r, r);
      if (sum == NO_POINT) continue;
      cell_to_affine(g, term.c, cell_of(&p.buckets->queue, sum));
      element_add_signed(g, r, r, &term, sum & 1 ? -1 : 1);
    }
  }
}

/* All rounds but the last have this many points. */
static size_t round_size(group g, size_t count) {
  const size_t rounds = (count + points_per_round(g) - 1) / points_per_round(g);
  return (count + rounds - 1) / rounds;
}

static size_t msm_workspace_size(group g, size_t count) {
  if (count <= FEW_POINTS) return count * MOST_PARTS * sizeof(sliding_term);
  bucket_plan p;
  const size_t size = round_size(g, count);
  const size_t full = plan_buckets(&p, g, size, NULL),
               last = plan_buckets(&p, g, (count - 1) % size + 1, NULL);
  return full > last ? full : last;
}

static void msm_vartime(group g, element *r, const integer *points, const uint8_t *scalars,
                        size_t count, void *workspace) {
  const int dimension = lattice_of(g)->dimension;
  element value;
  if (count <= FEW_POINTS) {
    sliding_term *terms = workspace;
    ROLLED(k, (int)count) {
      element_load(g, &value, points + k * integers_in(g));
      prepare_terms_vartime(g, terms + k * dimension, &value, scalars + k * SCALAR_BYTES);
    }
    return sum_terms_vartime(g, r, terms, (int)count * dimension);
  }
  const size_t size = round_size(g, count);
  element_set_identity(g, r);
  for (size_t k = 0; k < count; k += size) {
    sum_by_buckets(g, &value, points + k * (size_t)integers_in(g), scalars + k * SCALAR_BYTES,
                   count - k < size ? count - k : size, workspace);
    element_add(g, r, r, &value);
  }
}
