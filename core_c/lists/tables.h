/* Tables for points that take part in many MSMs. A point's entries are its images under the
 * endomorphism, each shifted by whole rows of windows. An MSM then needs only those rows, and as
 * few doublings. An entry is a packed point. */
#pragma once

#include "packed_points.h"

INLINE int entries_per_point(group g, int shifts) { return shifts * lattice_of(g)->dimension; }

/* The cheapest number of shifts, up to `most`, for MSMs of this many points. Each entry has to be
 * copied and unpacked, which costs about an eighth of an addition, or on BLS12-381 a quarter. */
static int choose_shifts(group g, size_t points, size_t most) {
  enum { UNPACKED = FAMILY == FAMILY_BLS12 ? 4 : 8 };
  int best = 0;
  uint64_t least = UINT64_MAX;
  for (int shifts = 1; (size_t)shifts <= most && shifts <= windows_for(g, 4); shifts++) {
    const size_t entries = points * (size_t)entries_per_point(g, shifts);
    const uint64_t cost =
        additions_for(choose_shape(g, points, shifts), entries) + entries / UNPACKED;
    if (cost < least) least = cost, best = shifts;
  }
  return best;
}

typedef struct {
  affine_batch batch;
  element shifted[LOADED_TOGETHER], normalized[LOADED_TOGETHER];
} table_workspace;

/* For as many points as LOADED_TOGETHER values hold. */
static void fill_entries(group g, table_workspace *w, integer *table, const integer *points,
                         int count, bucket_shape shape, int shifts) {
  const int size = packed_integers(g), dimension = lattice_of(g)->dimension;
  const int step = points_per_value(g), values = values_for(g, count);
  const int point_size = entries_per_point(g, shifts) * size;
  ROLLED(k, values) {
    const int second = min_int(k * step + 1, count - 1);
    element_unpack(g, w->shifted + k, points + k * step * size, points + second * size);
  }
  ROLLED(shift, shifts) {
    ROLLED(k, values) {
      element *a = w->shifted + k;
      if (shift) element_double_often(lanes_group(g), a, a, shape.rows * shape.width);
      element_copy(lanes_group(g), w->normalized + k, a);
    }
    normalize_elements(g, &w->batch, w->normalized, values);
    ROLLED(k, values)
      ROLLED(image, dimension) {
        element *a = w->normalized + k;
        integer *entry = table + (image * shifts + shift) * size;
        if (image) affine_endomorphism(queue_field(g), a->c, a->c);
        element_pack(g, entry + k * step * point_size,
                     entry + min_int(k * step + 1, count - 1) * point_size, a);
      }
  }
}

/* Adds the multiple of the point that has these entries. */
static void drop_entries(bucket_set *s, const integer *entry, const uint8_t *bytes, int shifts) {
  const group g = s->queue.g;
  scalar_part parts[MOST_PARTS];
  scalar_split(parts, lattice_of(g), bytes);
  ROLLED(image, lattice_of(g)->dimension) {
    const int length = length_of_part(parts + image), span = s->shape.rows * s->shape.width;
    for (int shift = 0; shift * span < length; shift++) {
      duo cell[2];
      cell_unpack(g, cell, entry + (image * shifts + shift) * packed_integers(g));
      drop_digits(s, cell, parts + image, shift * span, min_int(length, (shift + 1) * span));
    }
  }
}
