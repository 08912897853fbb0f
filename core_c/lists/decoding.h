/* Lists of points from bytes. On failure, *failed is the index of the first bad one. */
#pragma once

#include "../codecs/points.h"
#include "little_endian.h"
#include "packed_points.h"

/* With y given and no subgroup test, the parsed integers are already the result. */
static void check_bundle(decoding *d, group g, integer *out, const uint8_t *bytes, int items,
                         point_layout l) {
  const bundle b = bundle_of(degree_of(g), items);
  duo x[2], y[2];
  *d = (decoding){.infinite = 0};
  ROLLED(item, items) {
    d->status[item] = parse_point(d, item, bytes + item * layout_size(l, b.degree), l, b.degree);
    ROLLED(k, 2)
      ROLLED(part, b.degree) *out++ = d->coordinate[k].part[item * b.degree + part];
  }
  complete_points(d, b, x, y, true);
}

static pairkit_status decode_list(group g, integer *out, const uint8_t *bytes, size_t count,
                                  point_layout l, bool check_subgroup, size_t *failed) {
  const int size = packed_integers(g);
  for (size_t k = 0; k < count;) {
    int items = MOST_ITEMS / degree_of(g);
    while ((size_t)items > count - k) items /= 2;
    decoding d;
    integer stored[3 * MOST_ITEMS];
    const bool is_parsed = l.coordinates == 2 && !check_subgroup;
    if (is_parsed) check_bundle(&d, g, out, bytes, items, l);
    else decode_bundle(&d, g, stored, bytes, items, l, check_subgroup);
    for (int item = 0; item < items; item++, k++, out += size) {
      if (d.status[item]) return *failed = k, d.status[item];
      if (!is_parsed) packed_from_stored(g, out, stored + item * integers_in(g));
    }
    bytes += items * layout_size(l, degree_of(g));
  }
  return PAIRKIT_OK;
}

/* Returns whether all are below p. */
static bool read_little_endian(integer *list, const uint8_t *bytes, int count) {
  bool in_range = true;
  for (integer *a = list, difference; a < list + count; a++, bytes += sizeof *a) {
    words_from_little_endian(a->word, FIELD_WORDS, bytes);
    if (a->word[FIELD_WORDS - 1] < MODULUS.word[FIELD_WORDS - 1]) continue;
    in_range &= words_sub(difference.word, a->word, MODULUS.word, FIELD_WORDS);
  }
  return in_range;
}

static pairkit_status decode_montgomery_list(group g, integer *out, const uint8_t *bytes,
                                             size_t count, size_t *failed) {
  const field f = queue_field(g);
  const int size = packed_integers(g), step = points_per_value(g);
  duo word_inverse, radix_inverse;
  duo_from_integers(&word_inverse, &HALF);
  ROLLED(k, 5) field_sqr(FP_TWINS, &word_inverse, &word_inverse);
  field_set_one(FP_TWINS, &radix_inverse);
  ROLLED(k, FIELD_WORDS) field_mul(FP_TWINS, &radix_inverse, &radix_inverse, &word_inverse);

  for (size_t k = 0; k < count; k += (size_t)step) {
    const size_t index[2] = {k, k + (step == 2 && k + 1 < count)};
    integer read[2][4];
    bool in_range[2];
    affine_point a;
    ROLLED(j, step)
      in_range[j] = read_little_endian(read[j], bytes + index[j] * packed_size(g), size);
    affine_unpack(g, &a, read[0], read[1]);
    field_mul_two(FP_TWINS, a.c, &a.x, &radix_inverse, &a.y, &radix_inverse);
    const lane_set infinite = field_is_zero(f, &a.x) & field_is_zero(f, &a.y);
    const lane_set valid = infinite | is_on_curve(f, &a.x, &a.y);
    ROLLED(j, step) {
      if (in_range[j] && valid >> j & 1) continue;
      *failed = index[j];
      return in_range[j] ? PAIRKIT_NOT_ON_CURVE : PAIRKIT_OUT_OF_RANGE;
    }
    affine_pack(g, out + index[0] * (size_t)size, out + index[1] * (size_t)size, &a);
  }
  return PAIRKIT_OK;
}
