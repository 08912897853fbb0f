/* Elements of Fp12 as twelve integers, in the three layouts that other libraries use. */
#pragma once

#include "../groups/stored.h"
#include "../groups/subgroups.h"
#include "../include/pairkit_enums.h"
#include "integers.h"

enum { FP12_BYTES = 12 * FIELD_BYTES };

/* Where a byte of the big-endian coefficient k stands. */
static int fp12_byte_place(pairkit_format format, int k, int byte) {
  return (format == PAIRKIT_REVERSED ? 11 - k : k) * FIELD_BYTES +
         (format == PAIRKIT_MCL ? FIELD_BYTES - 1 - byte : byte);
}

static void fp12_encode(uint8_t *bytes, const integer *stored, pairkit_format format) {
  ROLLED(k, 12) {
    uint8_t coefficient[FIELD_BYTES];
    integer_to_bytes(coefficient, stored + k);
    ROLLED(i, FIELD_BYTES) bytes[fp12_byte_place(format, k, i)] = coefficient[i];
  }
}

static pairkit_status fp12_decode(integer *out, const uint8_t *bytes, pairkit_format format,
                                  bool check_subgroup) {
  integer stored[12];
  uint32_t in_range = 1;
  ROLLED(k, 12) {
    uint8_t coefficient[FIELD_BYTES];
    ROLLED(i, FIELD_BYTES) coefficient[i] = bytes[fp12_byte_place(format, k, i)];
    in_range &= integer_from_bytes(stored + k, coefficient);
  }
  if (!revealed(in_range)) return PAIRKIT_OUT_OF_RANGE;
  if (revealed(bytes_are_zero(bytes, FP12_BYTES))) return PAIRKIT_NOT_IN_SUBGROUP;
  element value;
  element_load(GT, &value, stored);
  if (check_subgroup && !revealed(element_in_subgroup(GT, &value))) return PAIRKIT_NOT_IN_SUBGROUP;
  ROLLED(k, 12) out[k] = stored[k];
  return PAIRKIT_OK;
}
