/* Points as bytes. Each point has one encoding in each format, and decoding accepts no other. */
#pragma once

#include "../fields/roots.h"
#include "../groups/subgroups.h"
#include "../groups/stored.h"
#include "integers.h"
#include "point_layouts.h"

INLINE int degree_of(group g) { return g == G2 ? 2 : 1; }

/* Is y greater than -y? The imaginary part decides, unless it is 0. */
static uint32_t is_larger(const integer *y, int degree) {
  uint32_t larger = 0;
  ROLLED(part, degree) {
    integer difference;
    larger &= words_are_zero(y[part].word, FIELD_WORDS);
    larger |= words_sub(difference.word, y[part].word, HALF.lane->word, FIELD_WORDS) ^ 1;
  }
  return larger;
}

/* x and y of a stored point, in its layout. Infinity becomes (0, 0). In G1 they share a value, and
 * z is inverted as it is stored. */
static void find_coordinates(group g, integer_pair r[2], const integer *stored) {
  element a;
  affine_point affine;
  if (g == G1) {
    r->lane[0] = stored[2];
    integer_invert(r->lane);
    r->lane[1] = r->lane[0];
    duo_from_integers(a.c, (const integer_pair *)stored);
    field_mul_constant(FP_TWINS, affine.c, a.c, r);
  } else {
    element_load(g, &a, stored);
    point_to_affine(FP2, &affine, &a.point);
  }
  ROLLED(k, degree_of(g)) duo_to_integers(r + k, affine.c + k);
}

static void point_encode(group g, uint8_t *bytes, const integer *stored, pairkit_format format) {
  const point_layout l = layout_of(format);
  const int degree = degree_of(g);
  const uint32_t infinity = mask_of(stored_z_is(g, stored, 0));
  bundle_integers found;
  const integer *part = stored;
  /* z = 1 tells only that the point was decoded and not computed. */
  if (!revealed(stored_z_is(g, stored, 1)))
    find_coordinates(g, found.pair, stored), part = found.part;
  ROLLED(i, layout_size(l, degree)) bytes[i] = 0;
  ROLLED(k, l.coordinates)
    ROLLED(j, degree)
      integer_to_bytes(bytes + layout_place(l, degree, k, j), part + k * degree + j);
  const uint32_t larger = mask_of(is_larger(part + degree, degree));
  const uint32_t finite = (l.larger_y & larger) | (l.finite & ~larger);
  bytes[0] |= (uint8_t)((l.infinity & infinity) | (finite & ~infinity));
  if (is_reversed(l)) reverse_bytes(bytes, layout_size(l, degree));
}

/* The encodings of a bundle on their way through the checks. */
typedef struct {
  bundle_integers coordinate[2];
  item_set infinite, larger_y;
  pairkit_status status[MOST_ITEMS];
} decoding;

static pairkit_status parse_point(decoding *d, int item, const uint8_t *encoded, point_layout l,
                                  int degree) {
  uint8_t bytes[LONGEST_POINT];
  const int size = layout_size(l, degree);
  ASSUME(size > 0);
  ROLLED(i, size) bytes[i] = encoded[is_reversed(l) ? size - 1 - i : i];
  const uint32_t flags = bytes[0] & l.flag_mask;
  bytes[0] ^= (uint8_t)flags;
  const bool is_zero = revealed(bytes_are_zero(bytes, size));
  if (l.flag_mask ? revealed(word_is_zero(flags ^ l.infinity)) : is_zero) {
    d->infinite |= 1u << item;
    return is_zero ? PAIRKIT_OK : PAIRKIT_BAD_INFINITY;
  }
  if (!revealed(word_is_zero(flags ^ l.finite) | word_is_zero(flags ^ l.larger_y)))
    return PAIRKIT_BAD_FLAGS;
  d->larger_y |= word_is_zero(flags ^ l.larger_y) << item;
  ROLLED(k, l.coordinates)
    ROLLED(part, degree) {
      const uint8_t *start = bytes + layout_place(l, degree, k, part);
      integer value;
      const uint32_t is_padded = bytes_are_zero(start - l.padding, l.padding);
      if (!revealed(integer_from_bytes(&value, start) & is_padded)) return PAIRKIT_OUT_OF_RANGE;
      d->coordinate[k].part[item * degree + part] = value;
    }
  if (is_reversed(l) && l.coordinates == 2) {
    /* arkworks flags the larger y even where it writes y. */
    const uint32_t larger = is_larger(d->coordinate[1].part + item * degree, degree);
    if (revealed(larger ^ (d->larger_y >> item & 1))) return PAIRKIT_BAD_FLAGS;
  }
  return PAIRKIT_OK;
}

/* Gives a status to the finite items that did not pass and had none yet. */
static void require_of_items(decoding *d, item_set passed, pairkit_status otherwise) {
  ROLLED(item, MOST_ITEMS) {
    if (d->status[item] || revealed((passed | d->infinite) >> item & 1)) continue;
    d->status[item] = otherwise;
  }
}

static lane_set is_on_curve(field f, const duo *x, const duo *y) {
  duo left, right;
  field_sqr(f, &left, y);
  curve_equation(f, &right, x);
  return field_equal(f, &left, &right);
}

/* Finds y, or checks it. */
static void complete_points(decoding *d, bundle b, duo *x, duo *y, bool has_y) {
  item_set on_curve = 0, swapped = 0;
  duo t[2];
  ROLLED(e, b.values) {
    duo_from_integers(x + e, d->coordinate[0].pair + e);
    if (!has_y) {
      curve_equation(b.f, t + e, x + e);
      continue;
    }
    duo_from_integers(y + e, d->coordinate[1].pair + e);
    on_curve |= items_of_lanes(b, is_on_curve(b.f, x + e, y + e), e);
    if (b.f != FP2 || revealed(on_curve >> e)) continue;
    duo_swap_lanes(t, x + e);
    duo_swap_lanes(t + 1, y + e);
    swapped |= items_of_lanes(b, is_on_curve(b.f, t, t + 1), e);
  }
  if (!has_y) {
    on_curve = bundle_sqrt(b, y, t);
    bundle_set_signs(b, y, d->larger_y, is_larger);
  }
  require_of_items(d, ~swapped, PAIRKIT_HALVES_SWAPPED);
  require_of_items(d, on_curve, PAIRKIT_NOT_ON_CURVE);
}

/* Decodes a bundle of points together, and leaves the status of each in d. */
OUTLINE void decode_bundle(decoding *d, group g, integer *out, const uint8_t *bytes, int items,
                           point_layout l, bool check_subgroup) {
  const bundle b = bundle_of(degree_of(g), items);
  const group lanes_group = group_over(b.f);
  duo x[2], y[2];
  *d = (decoding){.infinite = 0};
  ROLLED(item, items) {
    d->status[item] = parse_point(d, item, bytes + item * layout_size(l, b.degree), l, b.degree);
  }
  if (d->status[0]) return;
  complete_points(d, b, x, y, l.coordinates == 2);

  const int stored_per_value = items / b.values * integers_in(g);
  element decoded, infinity;
  item_set members = 0;
  ROLLED(e, b.values) {
    duo_copy(&decoded.point.x, x + e);
    duo_copy(&decoded.point.y, y + e);
    field_set_one(b.f, &decoded.point.z);
    if (d->infinite) {
      element_set_identity(lanes_group, &infinity);
      element_select(lanes_group, &decoded, lanes_of_items(b, d->infinite, e), &infinity, &decoded);
    }
    const lane_set member = check_subgroup ? element_in_subgroup(lanes_group, &decoded) : ALL_LANES;
    members |= items_of_lanes(b, member, e);
    element_store(lanes_group, out + e * stored_per_value, &decoded);
  }
  require_of_items(d, members, PAIRKIT_NOT_IN_SUBGROUP);
}
