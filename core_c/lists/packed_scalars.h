/* Scalars between their big-endian bytes and the lanes of a kernel whose modulus is r. */
#pragma once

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

/* The next `count` scalars, two to a value. A last, lone one stands twice. Returns the values. */
static int unpack_scalars(duo *r, const uint8_t *packed, int count) {
  for (int k = 0; k < count; k += 2) {
    twins_unpack(r++, packed + k * SCALAR_BYTES, packed + min_int(k + 1, count - 1) * SCALAR_BYTES);
  }
  return (count + 1) / 2;
}

static void pack_scalars(uint8_t *packed, const duo *a, int count) {
  for (int k = 0; k < count; k += 2) {
    twins_pack(packed + k * SCALAR_BYTES, packed + min_int(k + 1, count - 1) * SCALAR_BYTES, a++);
  }
}

/* r[k] = a[k] b[k], for any number of values. */
static void twins_mul_all(duo *r, const duo *a, const duo *b, int values) {
  for (int k = 0; k < values; k += FULL_LIST) {
    field_mul_rows(FP_TWINS, r + k, a + k, b + k, min_int(FULL_LIST, values - k));
  }
}
