/* What is particular to F_2: moving bits for squares and square roots, and the bytes. */
#pragma once

#include "slices.h"

/* r(z) = a(z^2), in 2 SLICES slices. */
INLINE void row_spread(slice *r, const fq *a) {
  static const byte_vec SPREAD = {0, 1, 4, 5, 16, 17, 20, 21, 64, 65, 68, 69, 80, 81, 84, 85};
  UNROLLED(i, SLICES) {
    const byte_vec low = bytes_look_up(&SPREAD, vec_nibbles(a->slice[i].plane[0], 0));
    const byte_vec high = bytes_look_up(&SPREAD, vec_nibbles(a->slice[i].plane[0], 1));
    r[2 * i].plane[0] = (vec)__builtin_shufflevector(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20,
                                                     5, 21, 6, 22, 7, 23);
    r[2 * i + 1].plane[0] = (vec)__builtin_shufflevector(low, high, 8, 24, 9, 25, 10, 26, 11, 27,
                                                         12, 28, 13, 29, 14, 30, 15, 31);
  }
}

/* Moves each byte's even bits to its low nibble, and the odd ones to its high nibble. Then the
 * even bytes go to the low word. */
INLINE vec vec_unzip(vec a) {
  static const byte_vec UNZIP = {0, 1, 16, 17, 2, 3, 18, 19, 32, 33, 48, 49, 34, 35, 50, 51};
  const vec low = (vec)bytes_look_up(&UNZIP, vec_nibbles(a, 0));
  const byte_vec bytes = (byte_vec)(low | (vec)bytes_look_up(&UNZIP, vec_nibbles(a, 1)) << 2);
  return (vec)__builtin_shufflevector(bytes, bytes, 0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11,
                                      13, 15);
}

/* a(z) = part[0](z^2) + z part[1](z^2). Writes only the lower half of each part. */
INLINE void row_deal(fq *part, const fq *a) {
  UNROLLED(i, (SLICES + 1) / 2) {
    const vec low = vec_unzip(a->slice[2 * i].plane[0]);
    const vec high = vec_unzip(row_plane(a->slice, SLICES, 2 * i + 1, 0));
    const vec even_bytes = __builtin_shufflevector(low, high, 0, 2);
    const vec odd_bytes = __builtin_shufflevector(low, high, 1, 3);
    UNROLLED(odd, 2) {
      part[odd].slice[i].plane[0] =
          (vec)vec_nibbles(even_bytes, odd) | (vec)vec_nibbles(odd_bytes, odd) << 4;
    }
  }
}

/* From a big-endian integer of at least FQ_BYTES bytes, taken modulo q. */
OUTLINE void fq_from_bytes(fq *r, const uint8_t *bytes, int size) {
  *r = (fq){0};
  ROLLED(i, FQ_BYTES) ((uint8_t *)r)[i] = bytes[size - 1 - i];
  r->slice[SLICES - 1] = slice_truncate(r->slice[SLICES - 1], FIELD_DEGREE - 128 * (SLICES - 1));
}

OUTLINE void fq_to_bytes(uint8_t *bytes, const fq *a) {
  ROLLED(i, FQ_BYTES) bytes[FQ_BYTES - 1 - i] = ((const uint8_t *)a)[i];
}
