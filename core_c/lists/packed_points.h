/* A packed point is x and y as integers below p, whatever the kernel. Infinity is all zero, which
 * is on no curve here. So it is a stored point without its z. */
#pragma once

#include "../groups/msm.h"

INLINE int packed_integers(group g) { return g == G1 ? 2 : 4; }
INLINE size_t packed_size(group g) { return (size_t)packed_integers(g) * sizeof(integer); }
INLINE group lanes_group(group g) { return g == G1 ? G1_TWINS : G2; }

static bool packed_is_infinite(group g, const integer *packed) {
  /* No curve here has a point with y = 0. */
  const integer *y = packed + packed_integers(g) / 2;
  return !y->word[0] && words_are_zero(y->word, FIELD_WORDS) &&
         (g == G1 || words_are_zero(y[1].word, FIELD_WORDS));
}

static void stored_from_packed(group g, integer *stored, const integer *packed) {
  const int count = packed_integers(g);
  ROLLED(k, integers_in(g)) stored[k] = k < count ? packed[k] : (integer){{0}};
  stored[packed_is_infinite(g, packed) ? count / 2 : count].word[0] = 1;
}

/* For a stored point with z = 1 or z = 0. */
static void packed_from_stored(group g, integer *packed, const integer *stored) {
  const bool is_infinite = stored_z_is(g, stored, 0);
  ROLLED(k, packed_integers(g)) packed[k] = is_infinite ? (integer){{0}} : stored[k];
}

static void cell_unpack(group g, duo *cell, const integer *packed) {
  ROLLED(k, cell_size(g)) duo_from_integers(cell + k, (const integer_pair *)packed + k);
}

/* `second` counts only in G1. */
static void affine_unpack(group g, affine_point *r, const integer *first, const integer *second) {
  cell_unpack(g, r->c, first);
  if (g == G1) cell_unpack(g, r->c + 1, second);
  transpose_cells(g, r);
}

/* Destroys a. */
static void affine_pack(group g, integer *first, integer *second, affine_point *a) {
  transpose_cells(g, a);
  duo_to_integers((integer_pair *)(g == G1 ? second : first + 2), a->c + 1);
  duo_to_integers((integer_pair *)first, a->c);
}

/* Gives an element of lanes_group(g). */
static void element_unpack(group g, element *r, const integer *first, const integer *second) {
  affine_point affine;
  element identity;
  affine_unpack(g, &affine, first, second);
  duo_copy_all(r->c, affine.c, 2);
  field_set_one(queue_field(g), &r->point.z);
  const lane_set infinite = field_is_zero(queue_field(g), &affine.y);
  if (!infinite) return;
  element_set_identity(lanes_group(g), &identity);
  element_select(lanes_group(g), r, infinite, &identity, r);
}

/* Leaves affine coordinates in x and y of each element, and (0, 0) for infinity. */
static void normalize_elements(group g, affine_batch *b, element *list, int count) {
  for (int taken; count; count -= taken, list += taken) {
    taken = min_int(count, LOADED_TOGETHER);
    ROLLED(k, taken) {
      duo_copy_all(b->values[k].c, list[k].c, 2);
      duo_copy(b->z + k, &list[k].point.z);
    }
    divide_by_z(queue_field(g), b, taken);
    ROLLED(k, taken) duo_copy_all(list[k].c, b->values[k].c, 2);
  }
}

/* For a normalized element. */
static void element_pack(group g, integer *first, integer *second, const element *a) {
  affine_point affine;
  duo_copy_all(affine.c, a->c, 2);
  affine_pack(g, first, second, &affine);
}
