/* Sums of many multiples in G1 and G2, in variable time: Pippenger's buckets on affine points, or
 * Straus's method for a few. */
#pragma once

#include "affine_queue.h"
#include "multiply.h"
#include "stored.h"

enum {
  FEW_POINTS = 6,          /* up to here Straus's method is faster */
  TABLE_BYTES = 40 << 20,  /* more points than fill this go in several rounds */
  ENTRIES_PER_PASS = 8192, /* windows go together until they have this many, to share inversions */
  LOADED_TOGETHER = QUEUED_CHORDS
};

/* A term is one part of a scalar with its image of the point. A pass sums some windows of all. */
typedef struct {
  size_t terms;
  int width, windows, windows_per_pass;
  size_t buckets_per_window;
  affine_queue *queue;
  scalar_part *parts;
  point_ref *entries, *buckets;
  uint32_t *ends; /* of each bucket's run of entries */
  uint32_t free_cell;
} bucket_plan;

static size_t points_per_round(group g) {
  return TABLE_BYTES / (sizeof(fp2) * (size_t)(cell_size(g) * lattice_of(g)->dimension));
}

/* Chooses the width with the fewest additions and lays out the workspace. Returns its size. */
OUTLINE size_t plan_buckets(bucket_plan *p, group g, size_t points, uintptr_t workspace) {
  const int bits = lattice_of(g)->bits;
  size_t least = SIZE_MAX;
  p->terms = points * (size_t)lattice_of(g)->dimension;
  for (int width = 2; width <= 16; width++) {
    const size_t additions = (size_t)(bits / width + 1) * (p->terms + ((size_t)1 << width) / 2);
    if (additions < least) least = additions, p->width = width;
  }
  p->windows = bits / p->width + 1;
  p->windows_per_pass = min_int(p->windows, (int)(ENTRIES_PER_PASS / p->terms + 1));
  p->buckets_per_window = ((size_t)1 << (p->width - 1)) + 1;

  const size_t entries = p->terms * (size_t)p->windows_per_pass;
  const size_t buckets = p->buckets_per_window * (size_t)p->windows_per_pass;
  const size_t cells = p->terms + entries / 2 + 2 * buckets;
  uintptr_t at = workspace;
  p->queue = (affine_queue *)at;
  at += sizeof(affine_queue) + cells * (size_t)cell_size(g) * sizeof(fp2);
  p->parts = (scalar_part *)at;
  at += p->terms * sizeof(scalar_part);
  p->entries = (point_ref *)at;
  p->buckets = (point_ref *)(at += entries * sizeof(point_ref));
  p->ends = (uint32_t *)(at += buckets * sizeof(point_ref));
  return at + buckets * sizeof(uint32_t) - workspace;
}

/* Fills the cells and parts of at most LOADED_TOGETHER points. An infinite one gets no digits. */
static void load_terms(bucket_plan *p, uint32_t first_term, const integer *points,
                       const uint8_t *scalars, int count) {
  affine_queue *q = p->queue;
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
    if (fp2_zero_lanes(&loaded.point.z)) field_avoid_zero(f, &loaded.point.z);
    fp2_copy_all(q->chords[k].from.c, loaded.c, 2);
    fp2_copy(q->denominators + k, &loaded.point.z);
  }
  if (!are_affine) field_invert_all(f, q->denominators, values, q->scratch);
  ROLLED(k, values) {
    fp2 *xy = q->chords[k].from.c;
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

/* A counting sort of the terms by window and digit. */
static void sort_entries(bucket_plan *p, int first_window, int windows) {
  const size_t buckets = p->buckets_per_window * (size_t)windows;
  for (size_t b = 0; b < buckets; b++) p->ends[b] = 0;
  ROLLED(placing, 2) {
    ROLLED(w, windows) {
      uint32_t *ends = p->ends + p->buckets_per_window * (size_t)w;
      for (uint32_t term = 0; term < p->terms; term++) {
        const int32_t digit = scalar_digit(p->parts + term, first_window + w, p->width);
        if (!digit) continue;
        const uint32_t place = ends[digit < 0 ? -digit : digit]++;
        if (placing) p->entries[place] = 2 * term + (digit < 0);
      }
    }
    uint32_t start = 0;
    for (size_t b = 0; !placing && b < buckets; b++) {
      const uint32_t size = p->ends[b];
      p->ends[b] = start;
      start += size;
    }
  }
}

/* Adds each bucket's entries in a tree, so that all additions of a level are independent. */
static void fill_buckets(bucket_plan *p, size_t buckets) {
  p->free_cell = (uint32_t)p->terms;
  bool unfinished = true;
  for (uint32_t stride = 1; unfinished; stride *= 2) {
    unfinished = false;
    for (size_t b = 0; b < buckets; b++) {
      const uint32_t start = b ? p->ends[b - 1] : 0, end = p->ends[b];
      for (uint32_t i = start; i + stride < end; i += 2 * stride) {
        /* Above the first level the left entry, if there is one, has a cell of its own. */
        const uint32_t target = stride == 1 ? p->free_cell++ : p->entries[i] / 2;
        queue_add(p->queue, p->entries + i, p->entries[i + stride], target);
      }
      unfinished |= end - start > 2 * stride;
    }
    queue_flush(p->queue);
  }
  for (size_t b = 0; b < buckets; b++) {
    const uint32_t start = b ? p->ends[b - 1] : 0;
    p->buckets[b] = start < p->ends[b] ? p->entries[start] : NO_POINT;
  }
}

/* Leaves in bucket 2^k of each window the sum of the buckets whose digit has bit k. Each level
 * folds the upper half of the digits onto the lower, and halves the sums that it set aside. */
static void fold_buckets(bucket_plan *p, int windows) {
  const size_t top = p->buckets_per_window - 1;
  for (size_t half = top / 2; half; half /= 2) {
    ROLLED(w, windows) {
      point_ref *bucket = p->buckets + p->buckets_per_window * (size_t)w;
      for (size_t base = 0; base < top; base = base ? 2 * base : 2 * half) {
        for (size_t i = base ? base : 1; i < base + half; i++) {
          queue_add(p->queue, bucket + i, bucket[i + half], p->free_cell++);
        }
      }
    }
    queue_flush(p->queue);
  }
}

static void sum_by_buckets(group g, element *r, const integer *points, const uint8_t *scalars,
                           size_t count, void *workspace) {
  bucket_plan p;
  plan_buckets(&p, g, count, (uintptr_t)workspace);
  p.queue->g = g;
  p.queue->cells = (fp2 *)(p.queue + 1);
  p.queue->count = 0;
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
    sort_entries(&p, left - windows, windows);
    fill_buckets(&p, p.buckets_per_window * (size_t)windows);
    fold_buckets(&p, windows);
    for (int bit = windows * p.width - 1; bit >= 0; bit--) {
      const size_t window_start = p.buckets_per_window * (size_t)(bit / p.width);
      const point_ref sum = p.buckets[window_start + ((size_t)1 << bit % p.width)];
      element_double(g, r, r);
      if (sum == NO_POINT) continue;
      cell_to_affine(g, term.c, cell_of(p.queue, sum));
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
  const size_t full = plan_buckets(&p, g, size, 0),
               last = plan_buckets(&p, g, (count - 1) % size + 1, 0);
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
