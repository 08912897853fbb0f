/* The setting of this build. The include path names its folder in settings/. */
#pragma once

#include "../compiler.h"

/* A polynomial in z with a few coefficients of 1 or -1. */
typedef struct {
  int count;
  struct {
    int exponent, sign;
  } term[6];
} sparse_polynomial;

#include "setting.h"

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "The fields read their vectors as little-endian bytes"
#endif

/* For the functions behind the table of api.h. A WebAssembly module exports them instead. */
#ifdef __wasm__
#define EXPORTED
#define INSECURE_API(name) __attribute__((export_name(#name))) insecure_##name
#else
#define EXPORTED static
#define INSECURE_API(name) insecure_##name
#endif

/* Divides a big-endian integer in place, and returns the remainder. Needs divisor < 2^24. */
INLINE uint32_t bytes_divide(uint8_t *bytes, int size, uint32_t divisor) {
  uint32_t rest = 0;
  ROLLED(i, size) {
    rest = rest << 8 | bytes[i];
    bytes[i] = (uint8_t)(rest / divisor);
    rest %= divisor;
  }
  return rest;
}
