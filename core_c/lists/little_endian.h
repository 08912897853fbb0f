/* Integers from little-endian bytes, as other provers' files have them. */
#pragma once

#include "../compiler.h"

INLINE void words_from_little_endian(uint32_t *r, int length, const uint8_t *b) {
  for (int i = 0; i < length; i++, b += 4) {
    r[i] = b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
  }
}
