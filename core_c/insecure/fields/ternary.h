/* What is particular to F_3: moving bits for cubes and cube roots, and the bytes. */
#pragma once

#include <string.h>

#include "slices.h"

/* In four steps, 16 bits move apart to every third place of 48. These are the places in use
 * before, between and after the steps. */
static const uint64_t PLACES[] = {0xffff, 0xff0000ff, 0xf00f00f00f, 0xc30c30c30c3, 0x249249249249};

/* r(z) = a(z^3), in 3 SLICES slices. */
INLINE void row_spread(slice *r, const fq *a) {
  ROLLED(i, SLICES) {
    UNROLLED(p, PLANES) {
      vec piece[4], word[3];
      UNROLLED(n, 4) {
        piece[n] = a->slice[i].plane[p] >> 16 * n & PLACES[0];
        UNROLLED(step, 4) piece[n] = (piece[n] | piece[n] << (16 >> step)) & PLACES[step + 1];
      }
      UNROLLED(n, 3) word[n] = piece[n] >> 16 * n | piece[n + 1] << (48 - 16 * n);
      r[3 * i].plane[p] = __builtin_shufflevector(word[0], word[1], 0, 2);
      r[3 * i + 1].plane[p] = __builtin_shufflevector(word[2], word[0], 0, 3);
      r[3 * i + 2].plane[p] = __builtin_shufflevector(word[1], word[2], 1, 3);
    }
  }
}

/* a(z) = part[0](z^3) + z part[1](z^3) + z^2 part[2](z^3). Writes only the lower third of each. */
INLINE void row_deal(fq *part, const fq *a) {
  enum { THIRD = (SLICES + 2) / 3 };
  ROLLED(p, PLANES) {
    UNROLLED(i, THIRD) {
      vec in[3];
      UNROLLED(n, 3) in[n] = row_plane(a->slice, SLICES, 3 * i + n, p);
      const vec word[3] = {__builtin_shufflevector(in[0], in[1], 0, 3),
                           __builtin_shufflevector(in[0], in[2], 1, 2),
                           __builtin_shufflevector(in[1], in[2], 0, 3)};
      const vec piece[4] = {word[0], word[0] >> 48 | word[1] << 16, word[1] >> 32 | word[2] << 32,
                            word[2] >> 16};
      ROLLED(phase, 3) {
        vec dealt = {0, 0};
        UNROLLED(n, 4) {
          vec bits = piece[n] >> phase & PLACES[4];
          UNROLLED(step, 4) bits = (bits | bits >> (2 << step)) & PLACES[3 - step];
          dealt |= bits << 16 * n;
        }
        part[phase].slice[i].plane[p] = dealt;
      }
    }
  }
}

/* The integer of an element has its coefficients as digits in base 3. They go ten at a time. */
enum { CHUNK = 10, CHUNK_RADIX = 59049 };

/* From a big-endian integer of at most 2 FQ_BYTES bytes, taken modulo q. */
OUTLINE void fq_from_bytes(fq *r, const uint8_t *bytes, int size) {
  uint8_t rest[2 * FQ_BYTES];
  memcpy(rest, bytes, (size_t)size);
  *r = (fq){0};
  uint32_t digits = 0;
  ROLLED(i, FIELD_DEGREE) {
    digits = i % CHUNK ? digits / 3 : bytes_divide(rest, size, CHUNK_RADIX);
    if (digits % 3) r->slice[i / 128].plane[digits % 3 - 1][i / 64 % 2] |= (uint64_t)1 << i % 64;
  }
}

OUTLINE void fq_to_bytes(uint8_t *bytes, const fq *a) {
  memset(bytes, 0, FQ_BYTES);
  uint32_t carry = 0;
  for (int i = FIELD_DEGREE - 1; i >= 0; i--) {
    carry *= 3;
    UNROLLED(p, PLANES) carry += (p + 1) * (a->slice[i / 128].plane[p][i / 64 % 2] >> i % 64 & 1);
    if (i % CHUNK) continue;
    for (int j = FQ_BYTES - 1; j >= 0; j--, carry >>= 8) {
      carry += bytes[j] * CHUNK_RADIX;
      bytes[j] = (uint8_t)carry;
    }
  }
}
