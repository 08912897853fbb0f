/* The functions of point_api.h. Compile as curve.c, but with -Icurves/NAME/points before the
 * curve's folder, which gives the plain kernel its fewest limbs. */
#include "point_api.h"

/* This unit needs only part of what the headers define. */
#pragma GCC diagnostic ignored "-Wunused-function"

#include "../lanes/rounding.h"
#include "decoding.h"
#include "fft.h"
#include "tables.h"

typedef union {
  affine_batch batch;
  table_workspace table;
  fft_workspace fft;
} point_workspace;

INLINE group group_of_list(pairkit_group id) { return id == PAIRKIT_G1 ? G1 : G2; }

size_t PAIRKIT_API(point_list_item_size)(pairkit_group id) {
  return packed_size(group_of_list(id));
}

size_t PAIRKIT_API(point_list_workspace_size)(void) { return sizeof(point_workspace); }

void PAIRKIT_API(point_list_from_values)(pairkit_group id, void *out, const void *values,
                                         size_t count, void *workspace) {
  ROUND_TO_NEAREST;
  const group g = group_of_list(id);
  const int step = points_per_value(g), size = packed_integers(g);
  affine_batch *batch = workspace;
  const integer *stored = values;
  for (integer *packed = out; count;) {
    const int taken = count < (size_t)LOADED_TOGETHER ? (int)count : LOADED_TOGETHER;
    load_affine(g, batch, stored, taken);
    for (int k = 0; k < taken; k += step) {
      integer *second = packed + min_int(k + 1, taken - 1) * size;
      affine_pack(g, packed + k * size, second, batch->values + k / step);
    }
    count -= (size_t)taken, stored += taken * integers_in(g), packed += taken * size;
  }
}

void PAIRKIT_API(point_list_to_value)(pairkit_group id, void *out, const void *item) {
  stored_from_packed(group_of_list(id), out, item);
}

bool PAIRKIT_API(point_list_value_in_subgroup)(pairkit_group id, const void *value) {
  ROUND_TO_NEAREST;
  element a;
  element_load(group_of_list(id), &a, value);
  return element_in_subgroup(group_of_list(id), &a) & 1;
}

size_t PAIRKIT_API(point_list_joint_test_workspace_size)(pairkit_group id, size_t count) {
  return joint_test_size(group_of_list(id), count);
}

bool PAIRKIT_API(point_list_joint_test)(pairkit_group id, const void *list, const uint8_t *weights,
                                        size_t count, void *workspace) {
  ROUND_TO_NEAREST;
  const group g = group_of_list(id);
  element unused;
  start_buckets(workspace, g, joint_test_shape(count));
  for (size_t k = 0; k < count; k++) {
    const integer *packed = (const integer *)list + k * (size_t)packed_integers(g);
    duo cell[2];
    if (packed_is_infinite(g, packed)) continue;
    cell_unpack(g, cell, packed);
    drop_weighted(workspace, cell, weights + k * WEIGHT_BYTES);
  }
  return finish_joint_test(workspace, &unused);
}

size_t PAIRKIT_API(point_list_encoded_size)(pairkit_group id, pairkit_format format) {
  return (size_t)layout_size(layout_of(format), degree_of(group_of_list(id)));
}

void PAIRKIT_API(point_list_encode)(pairkit_group id, uint8_t *bytes, const void *list,
                                    size_t count, pairkit_format format) {
  ROUND_TO_NEAREST;
  const group g = group_of_list(id);
  for (const integer *packed = list; count; count--, packed += packed_integers(g)) {
    integer stored[6];
    stored_from_packed(g, stored, packed);
    point_encode(g, bytes, stored, format);
    bytes += layout_size(layout_of(format), degree_of(g));
  }
}

pairkit_status PAIRKIT_API(point_list_decode)(pairkit_group id, void *out, const uint8_t *bytes,
                                              size_t count, pairkit_format format,
                                              bool check_subgroup, size_t *failed) {
  ROUND_TO_NEAREST;
  return decode_list(group_of_list(id), out, bytes, count, layout_of(format), check_subgroup,
                     failed);
}

pairkit_status PAIRKIT_API(point_list_decode_zkey)(pairkit_group id, void *out,
                                                   const uint8_t *bytes, size_t count,
                                                   size_t *failed) {
  ROUND_TO_NEAREST;
  return decode_montgomery_list(group_of_list(id), out, bytes, count, failed);
}

uint32_t PAIRKIT_API(point_list_table_shifts)(pairkit_group id, size_t expected,
                                              size_t most_entries) {
  const group g = group_of_list(id);
  const int shifts = choose_shifts(g, expected, most_entries / (size_t)entries_per_point(g, 1));
  return shifts > 1 ? (uint32_t)shifts : 0;
}

size_t PAIRKIT_API(point_list_table_entries)(pairkit_group id, uint32_t shifts) {
  return (size_t)entries_per_point(group_of_list(id), (int)shifts);
}

static bucket_shape shape_for(group g, size_t expected, uint32_t shifts) {
  return choose_shape(g, expected, shifts ? (int)shifts : 1);
}

void PAIRKIT_API(point_list_make_table)(pairkit_group id, void *table, const void *list,
                                        size_t count, size_t expected, uint32_t shifts,
                                        void *workspace) {
  ROUND_TO_NEAREST;
  const group g = group_of_list(id);
  const size_t size = (size_t)packed_integers(g),
               entries = (size_t)entries_per_point(g, (int)shifts);
  for (size_t k = 0; k < count; k += LOADED_TOGETHER) {
    fill_entries(g, workspace, (integer *)table + k * entries * size,
                 (const integer *)list + k * size, min_int(LOADED_TOGETHER, (int)(count - k)),
                 shape_for(g, expected, shifts), (int)shifts);
  }
}

size_t PAIRKIT_API(point_list_msm_workspace_size)(pairkit_group id, size_t expected,
                                                  uint32_t shifts) {
  return bucket_set_size(group_of_list(id), shape_for(group_of_list(id), expected, shifts));
}

void PAIRKIT_API(point_list_msm_start)(pairkit_group id, void *workspace, size_t expected,
                                       uint32_t shifts) {
  start_buckets(workspace, group_of_list(id), shape_for(group_of_list(id), expected, shifts));
}

/* 0 or 1 for those scalars, and else 2. Most values of a circuit are bits. */
static int size_class(const uint8_t *bytes) {
  if (!bytes) return 1;
  if (bytes[SCALAR_BYTES - 1] > 1 || bytes[1]) return 2;
  uint8_t any = 0;
  UNROLLED(i, SCALAR_BYTES - 1) any |= bytes[i];
  return any ? 2 : bytes[SCALAR_BYTES - 1];
}

void PAIRKIT_API(point_list_msm_add)(void *workspace, const void *piece, const uint8_t *scalars,
                                     size_t count, uint32_t shifts) {
  ROUND_TO_NEAREST;
  bucket_set *s = workspace;
  const group g = s->queue.g;
  const int size = packed_integers(g) * (shifts ? entries_per_point(g, (int)shifts) : 1);
  const uint8_t *waiting[2] = {0}; /* the scalars of the cells in `value` */
  affine_point value;
  for (size_t k = 0; k < count; k++) {
    const integer *packed = (const integer *)piece + k * (size_t)size;
    const uint8_t *bytes = scalars ? scalars + k * SCALAR_BYTES : NULL;
    const int class = size_class(bytes);
    if (!class || packed_is_infinite(g, packed)) continue;
    if (class == 1) {
      duo *cell = make_room(s, 1);
      cell_unpack(g, cell, packed);
      drop_cell(s, 0, cell);
    } else if (shifts) {
      drop_entries(s, packed, bytes, (int)shifts);
    } else {
      const int half = waiting[0] != NULL;
      waiting[half] = bytes;
      cell_unpack(g, value.c + half, packed);
      if (half + 1 < points_per_value(g)) continue;
      transpose_cells(g, &value);
      drop_multiples(s, &value, waiting);
      waiting[0] = waiting[1] = NULL;
    }
  }
  if (!waiting[0]) return;
  duo_swap_lanes(&value.y, &value.x);
  drop_multiples(s, &value, waiting);
}

void PAIRKIT_API(point_list_msm_finish)(void *out, void *workspace) {
  ROUND_TO_NEAREST;
  bucket_set *s = workspace;
  element r;
  finish_buckets(s, &r);
  store_result(s->queue.g, out, &r);
}

void *PAIRKIT_API(point_list_fft)(pairkit_group id, void *list, void *spare, uint32_t bits,
                                  size_t ways, const uint8_t *root, const uint8_t *scale,
                                  void *workspace) {
  ROUND_TO_NEAREST;
  fft_workspace *w = workspace;
  w->items.g = group_of_list(id);
  return fft(w, list, spare, (int)bits, ways, root, scale);
}
