/* Scalars between their big-endian bytes and the lanes of a kernel whose modulus is r. */
#pragma once

#include "wide_scalars.h" /* first, while the kernel's types may still be named */

#include "../fields/elements.h"

_Static_assert(sizeof(integer) == SCALAR_BYTES && SCALAR_BYTES % 16 == 0,
               "a scalar is whole words");

#ifdef __wasm__
/* WebAssembly is little-endian, and can reverse the bytes of a vector but not those of a word. */
INLINE void reverse_scalar(void *out, const void *in) {
  typedef uint8_t bytes __attribute__((vector_size(16), aligned(1), may_alias));
  UNROLLED(i, SCALAR_BYTES / 16) {
    const bytes b = ((const bytes *)in)[SCALAR_BYTES / 16 - 1 - i];
    ((bytes *)out)[i] =
        __builtin_shufflevector(b, b, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
  }
}

INLINE void read_scalar(integer *r, const uint8_t *bytes) { reverse_scalar(r, bytes); }
INLINE void write_scalar(uint8_t *bytes, const integer *a) { reverse_scalar(bytes, a); }
#else
INLINE void read_scalar(integer *r, const uint8_t *bytes) {
  UNROLLED(i, FIELD_WORDS) {
    const uint8_t *b = bytes + SCALAR_BYTES - 4 - 4 * i;
    r->word[i] = (uint32_t)b[0] << 24 | (uint32_t)b[1] << 16 | (uint32_t)b[2] << 8 | b[3];
  }
}

INLINE void write_scalar(uint8_t *bytes, const integer *a) {
  UNROLLED(i, FIELD_WORDS) {
    const uint32_t word = a->word[FIELD_WORDS - 1 - i];
    const uint8_t big_endian[] = {word >> 24, word >> 16, word >> 8, word};
    __builtin_memcpy(bytes + 4 * i, big_endian, 4);
  }
}
#endif

enum { VALUE_ITEMS = 2 * SIDES };

#if SIDES == 1
OUTLINE void twins_unpack(duo *r, const uint8_t *first, const uint8_t *second) {
  integer_pair pair;
  read_scalar(pair.lane, first);
  read_scalar(pair.lane + 1, second);
  duo_from_integers(r, &pair);
}

OUTLINE void twins_pack(uint8_t *first, uint8_t *second, const duo *a) {
  integer_pair pair;
  duo_to_integers(&pair, a);
  write_scalar(second, pair.lane + 1);
  write_scalar(first, pair.lane);
}

/* Lane k has the scalar at[k] bytes into the list. Where lanes share a place, the first is kept. */
INLINE void value_from_bytes(duo *r, const uint8_t *list, const size_t at[2]) {
  twins_unpack(r, list + at[0], list + at[1]);
}

INLINE void value_to_bytes(uint8_t *list, const size_t at[2], const duo *a) {
  twins_pack(list + at[0], list + at[1], a);
}
#endif

/* The places of the next `count` scalars. The last stands in any lanes that are left over. */
INLINE const size_t *places_in_a_row(size_t room[VALUE_ITEMS], int count) {
  static const size_t whole[] = {0, 32, 64, 96, 128, 160, 192, 224};
  _Static_assert(SCALAR_BYTES == 32 && VALUE_ITEMS <= COUNT(whole), "the table fits");
  if (SIDES > 1 && count >= VALUE_ITEMS) return whole;
  UNROLLED(k, VALUE_ITEMS) room[k] = k ? (size_t)min_int(k, count - 1) * SCALAR_BYTES : 0;
  return room;
}

/* Returns the number of values. */
static int unpack_scalars(duo *r, const uint8_t *packed, int count) {
  size_t room[VALUE_ITEMS];
  for (int k = 0; k < count; k += VALUE_ITEMS) {
    value_from_bytes(r++, packed + k * SCALAR_BYTES, places_in_a_row(room, count - k));
  }
  return (count + VALUE_ITEMS - 1) / VALUE_ITEMS;
}

static void pack_scalars(uint8_t *packed, const duo *a, int count) {
  size_t room[VALUE_ITEMS];
  for (int k = 0; k < count; k += VALUE_ITEMS) {
    value_to_bytes(packed + k * SCALAR_BYTES, places_in_a_row(room, count - k), a++);
  }
}

INLINE void unpack_in_every_lane(duo *r, const uint8_t *scalar) { unpack_scalars(r, scalar, 1); }

/* r = a from this lane on. */
INLINE void set_lanes_from(int lane, duo *r, const duo *a) {
  duo_select(r, (lane_set)ALL_LANES >> lane << lane, a, r);
}

/* Each lane takes the value that stands `distance` lanes on, for a power of 2. */
static void fetch_lanes(duo *r, const duo *a, int distance) {
  if (SIDES == 1 || distance == 1) return duo_swap_lanes(r, a);
  ROLLED(k, distance / 2) duo_rotate_sides(r, k ? r : a);
}

/* r[k] = a[k] b[k], for any number of values. */
static void twins_mul_all(duo *r, const duo *a, const duo *b, int values) {
  for (int k = 0; k < values; k += FULL_LIST) {
    field_mul_rows(FP_TWINS, r + k, a + k, b + k, min_int(FULL_LIST, values - k));
  }
}
