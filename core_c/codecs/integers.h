/* Elements of Fp as bytes. */
#pragma once

#include "../integers/words.h"
#include "../parameters.h"

/* Reads FIELD_BYTES big-endian bytes. Returns whether they are below p. */
OUTLINE uint32_t integer_from_bytes(integer *r, const uint8_t *bytes) {
  integer difference;
  words_from_bytes(r->word, FIELD_WORDS, bytes, FIELD_BYTES);
  return words_sub(difference.word, r->word, MODULUS.word, FIELD_WORDS);
}

OUTLINE void integer_to_bytes(uint8_t *bytes, const integer *a) {
  words_to_bytes(bytes, FIELD_BYTES, a->word);
}

static uint32_t bytes_are_zero(const uint8_t *bytes, int size) {
  uint32_t any = 0;
  ROLLED(i, size) any |= bytes[i];
  return word_is_zero(any);
}

static void reverse_bytes(uint8_t *bytes, int size) {
  ROLLED(i, size / 2) {
    const uint8_t first = bytes[i];
    bytes[i] = bytes[size - 1 - i];
    bytes[size - 1 - i] = first;
  }
}
