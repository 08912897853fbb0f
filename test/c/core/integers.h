/* Between the core's integers and the reference's. Include it after the core. */
#pragma once

#include "reference.h"

static inline number number_of(const integer *a) { return number_from_words(a->word, FIELD_WORDS); }

static inline integer integer_of(number a) {
  integer r;
  for (int i = 0; i < FIELD_WORDS; i++) r.word[i] = a.word[i];
  return r;
}

static inline gaussian gaussian_of(const integer_pair *a) {
  return (gaussian){number_of(a->lane), number_of(a->lane + 1)};
}

static inline void start_reference(void) {
  prime = number_of(&MODULUS);
  xi = g_small(XI_REAL, 1);
}
