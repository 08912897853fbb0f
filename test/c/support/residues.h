/* Modular arithmetic on big integers that shares no code and no method with the core. */
#pragma once

#include "check.h"

enum { NUMBER_WORDS = 22 };

/* Lowest word first. */
typedef struct {
  uint32_t word[NUMBER_WORDS];
} number;

number number_from_words(const uint32_t *words, int count);
number number_from_bytes(const uint8_t *bytes, size_t length);
void number_to_bytes(uint8_t *bytes, size_t length, number a);
bool number_equal(number a, number b);
bool number_bit(number a, int position);
/* a / divisor, rounded down. */
number number_divide(number a, uint32_t divisor);

/* The modulus has from 3 to NUMBER_WORDS - 1 words. Only mod_mul takes numbers above it. */
number mod_small(int64_t value, const number *modulus);
number mod_add(number a, number b, const number *modulus);
number mod_sub(number a, number b, const number *modulus);
number mod_mul(number a, number b, const number *modulus);
