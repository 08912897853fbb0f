/* Where each point format puts the coordinates and the flags. */
#pragma once

#include "../include/pairkit_enums.h"
#include "../parameters.h"

typedef struct {
  uint8_t coordinates;     /* 1 if y is left out */
  uint8_t prefix;          /* bytes before the first coordinate */
  uint8_t padding;         /* zero bytes before each element of Fp */
  uint8_t imaginary_first; /* in Fp2 */
  /* The bits of the first byte that are flags, and their values. Without flags, infinity is all
   * zero. `finite` stands for the smaller y where y is left out. */
  uint8_t flag_mask, infinity, finite, larger_y;
  /* The rest describes the bytes in reverse order, where y comes before x. */
  uint8_t reversed;
} point_layout;

static point_layout layout_of(pairkit_format format) {
  enum { SPARE_BITS = 8 * FIELD_BYTES - FIELD_BITS };
  const point_layout plain = {2, 0, 0, 0, 0, 0, 0, 0, 0};
  const point_layout zcash_compressed = {1, 0, 0, 1, 0xe0, 0xc0, 0x80, 0xa0, 0};
  const point_layout zcash_uncompressed = {2, 0, 0, 1, 0xe0, 0x40, 0x00, 0x00, 0};
  const point_layout eip2537 = {2, 0, 16, 0, 0, 0, 0, 0, 0};
  const point_layout eip197 = {2, 0, 0, 1, 0, 0, 0, 0, 0};
  const point_layout gnark_compressed = {1, 0, 0, 1, 0xc0, 0x40, 0x80, 0xc0, 0};
  const point_layout flag_byte = {1, 1, 0, 1, 0xff, 0x00, 0x02, 0x03, 0};
  const point_layout arkworks = {
      format == PAIRKIT_ARKWORKS ? 1 : 2, 0, 0, 1, 0xc0, 0x40, 0x00, 0x80, 1};
  if (format == PAIRKIT_COORDINATES) return plain;
  if (FAMILY == FAMILY_BLS12) {
    if (format == PAIRKIT_EVM) return eip2537;
    /* ark-bls12-381 replaces arkworks' own layout by ZCash's. */
    return format == PAIRKIT_COMPRESSED || format == PAIRKIT_ARKWORKS ? zcash_compressed
                                                                      : zcash_uncompressed;
  }
  if (ARKWORKS_FORMATS && format >= PAIRKIT_ARKWORKS) return arkworks;
  if (format != PAIRKIT_COMPRESSED) return eip197;
  return SPARE_BITS >= 2 ? gnark_compressed : flag_byte;
}

/* Constant on the curves that have no such layout, whose builds then drop the code for it. */
INLINE bool is_reversed(point_layout l) {
  return ARKWORKS_FORMATS && FAMILY == FAMILY_BN && l.reversed;
}

static int layout_size(point_layout l, int degree) {
  return l.prefix + l.coordinates * degree * (l.padding + FIELD_BYTES);
}

/* Where the bytes of a part (0 real, 1 imaginary) of a coordinate (0 x, 1 y) start. */
static int layout_place(point_layout l, int degree, int coordinate, int part) {
  if (is_reversed(l)) coordinate = l.coordinates - 1 - coordinate;
  const int index = coordinate * degree + (l.imaginary_first ? degree - 1 - part : part);
  return l.prefix + index * (l.padding + FIELD_BYTES) + l.padding;
}

/* No layout has more padding than EIP-2537's. */
enum { LONGEST_POINT = 4 * (16 + FIELD_BYTES) };
