/* Sums of many multiples in G1 and G2, in variable time: Pippenger's buckets on affine points, or
 * Straus's method for a few. */
#pragma once

#include "joint_test.h"
#include "multiply.h"
#include "stored.h"

enum {
  FEW_POINTS = 6,          /* up to here Straus's method is faster */
  BUCKET_BYTES = 24 << 20, /* more buckets lose more in the cache than they save */
  WIDEST_WINDOW = 20,
  LOADED_TOGETHER = 128 /* values */
};

/* The cost of an MSM in additions, where each of `terms` points has a digit in each row. Each
 * level of the fold waits for inversions. */
INLINE uint64_t additions_for(bucket_shape shape, size_t terms) {
  return (uint64_t)shape.rows * terms + used_buckets_in(shape) + 24 * (uint64_t)shape.width;
}

INLINE int windows_for(group g, int width) { return lattice_of(g)->bits / width + 1; }

/* The cheapest shape for this many points, each of which comes with `shifts` multiples that share
 * its windows among them. Any shape is right for any number of points. */
OUTLINE bucket_shape choose_shape(group g, size_t points, int shifts) {
  const size_t terms = points * (size_t)(lattice_of(g)->dimension * shifts);
  const int bits = lattice_of(g)->bits + 1;
  bucket_shape best = {0};
  for (int rows = (windows_for(g, 2) + shifts - 1) / shifts; rows; rows--) {
    const int width = (bits - 1) / (rows * shifts) + 1;
    const bucket_shape shape = {width, rows, shifts > 1 ? 0 : rows * width - bits};
    if (width > WIDEST_WINDOW || bucket_set_size(g, shape) > BUCKET_BYTES) break;
    if (!best.rows || additions_for(shape, terms) < additions_for(best, terms)) best = shape;
  }
  return best;
}

/* The bits that a part's digits take, with one for their last carry. */
static int length_of_part(const scalar_part *part) {
  for (int i = PART_WORDS - 1; i >= 0; i--) {
    if (part->magnitude[i]) return 32 * i + 33 - __builtin_clz(part->magnitude[i]);
  }
  return 0;
}

/* Adds a point times Booth's digits of a part, one to each row, for the bits from `at` to `end`. */
static void drop_digits(bucket_set *s, const duo *cell, const scalar_part *part, int at, int end) {
  const bucket_shape shape = s->shape;
  const int size = cell_size(s->queue.g), negative = -(int)part->negative;
  duo *const positive = make_room(s, 2);
  cell_copy(s->queue.g, positive, cell);
  cell_negate(s->queue.g, positive + size, cell);
  int sign = at ? -(int)(bits_at(part, at - 1) & 1) : 0;
  for (int row = 0; at < end; row++) {
    const int width = width_of_row(shape, row);
    const int bits = (int32_t)(bits_at(part, at) << (32 - width)) >> (32 - width);
    const int digit = bits - sign;
    sign = bits >> 31, at += width;
    if (!digit) continue;
    drop_cell(s, row_length(shape) * (size_t)row + (size_t)((digit ^ sign) - sign - 1),
              positive + (size & (sign ^ negative)));
  }
}

/* Adds the multiples of the one or two points of a value. A null scalar leaves its point out. */
OUTLINE void drop_multiples(bucket_set *s, affine_point *value, const uint8_t *const scalars[2]) {
  const group g = s->queue.g;
  const lattice *l = lattice_of(g);
  scalar_part parts[2][MOST_PARTS];
  int lengths[2][MOST_PARTS] = {0}, images = 0;
  ROLLED(k, points_per_value(g)) {
    if (!scalars[k]) continue;
    scalar_split(parts[k], l, scalars[k]);
    ROLLED(j, l->dimension) {
      lengths[k][j] = length_of_part(parts[k] + j);
      if (lengths[k][j] && images <= j) images = j + 1;
    }
  }
  ROLLED(j, images) {
    affine_point cells;
    if (j) affine_endomorphism(queue_field(g), value->c, value->c);
    duo_copy_all(cells.c, value->c, 2);
    transpose_cells(g, &cells);
    ROLLED(k, points_per_value(g)) drop_digits(s, cells.c + k, parts[k] + j, 0, lengths[k][j]);
  }
}

/* Room to make stored points affine, with one inversion for many. */
typedef struct {
  affine_point values[LOADED_TOGETHER];
  duo z[LOADED_TOGETHER], scratch[LOADED_TOGETHER];
} affine_batch;

/* Divides the values by their z. Infinity becomes (0, 0). */
OUTLINE void divide_by_z(field f, affine_batch *b, int values) {
  ROLLED(k, values) {
    if (!duo_zero_lanes(b->z + k)) continue;
    duo *y = &b->values[k].y;
    duo_select(y, field_avoid_zero(f, b->z + k), &b->values[k].x, y); /* x is 0 there */
  }
  field_invert_all(f, b->z, values, b->scratch);
  ROLLED(k, values) {
    duo *xy = b->values[k].c;
    field_mul_two(f, xy, xy, b->z + k, xy + 1, b->z + k);
  }
}

/* Fills a batch from stored points. A last, lone point of G1 stands twice. */
OUTLINE void load_affine(group g, affine_batch *b, const integer *points, int count) {
  const int size = integers_in(g), values = values_for(g, count);
  bool are_affine = true;
  ROLLED(k, count) are_affine &= stored_z_is(g, points + k * size, 1);
  ROLLED(k, values) {
    const integer *first = points + k * 6, *second = first + (g == G2             ? 1
                                                              : 2 * k + 1 < count ? 3
                                                                                  : 0);
    integer_pair pairs[3];
    ROLLED(j, 3) pairs[j] = (integer_pair){{first[j * cell_size(g)], second[j * cell_size(g)]}};
    duo_from_integers_all(b->values[k].c, pairs, 2);
    if (!are_affine) duo_from_integers(b->z + k, pairs + 2);
  }
  if (!are_affine) divide_by_z(queue_field(g), b, values);
}

/* Starts the buckets, which follow the batch, and drops stored points by scalars or by weights. */
OUTLINE bucket_set *drop_stored(group g, affine_batch *batch, const integer *points,
                                const uint8_t *factors, size_t count, bool are_weights) {
  const int step = points_per_value(g), size = integers_in(g);
  bucket_set *buckets = (bucket_set *)(batch + 1);
  start_buckets(buckets, g, are_weights ? joint_test_shape(count) : choose_shape(g, count, 1));
  for (int left = (int)count, taken; left; left -= taken) {
    taken = min_int(left, LOADED_TOGETHER * step);
    load_affine(g, batch, points, taken);
    for (int k = 0; k < taken; k += step) {
      affine_point *const value = batch->values + k / step;
      const uint8_t *of_lanes[2] = {0};
      if (are_weights) transpose_cells(g, value);
      for (int j = 0; j < step && k + j < taken; j++) {
        if (!stored_z_is(g, points, 0)) of_lanes[j] = factors;
        if (are_weights && of_lanes[j]) drop_weighted(buckets, value->c + j, factors);
        points += size, factors += are_weights ? WEIGHT_BYTES : SCALAR_BYTES;
      }
      if (!are_weights) drop_multiples(buckets, value, of_lanes);
    }
  }
  return buckets;
}

static size_t msm_workspace_size(group g, size_t count) {
  if (count <= FEW_POINTS) return count * MOST_PARTS * sizeof(sliding_term);
  return sizeof(affine_batch) + bucket_set_size(g, choose_shape(g, count, 1));
}

static void msm_vartime(group g, element *r, const integer *points, const uint8_t *scalars,
                        size_t count, void *workspace) {
  if (count > FEW_POINTS)
    return finish_buckets(drop_stored(g, workspace, points, scalars, count, false), r);
  const int dimension = lattice_of(g)->dimension;
  sliding_term *terms = workspace;
  ROLLED(k, (int)count) {
    element_load(g, r, points + k * integers_in(g));
    prepare_terms_vartime(g, terms + k * dimension, r, scalars + k * SCALAR_BYTES);
  }
  sum_terms_vartime(g, r, terms, (int)count * dimension);
}
