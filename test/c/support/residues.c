#include "residues.h"

#include <string.h>

number number_from_words(const uint32_t *words, int count) {
  number r = {{0}};
  memcpy(r.word, words, (size_t)count * sizeof *words);
  return r;
}

number number_from_bytes(const uint8_t *bytes, size_t length) {
  number r = {{0}};
  for (size_t i = 0; i < length; i++) r.word[i / 4] |= (uint32_t)bytes[length - 1 - i] << i % 4 * 8;
  return r;
}

void number_to_bytes(uint8_t *bytes, size_t length, number a) {
  for (size_t i = 0; i < length; i++) bytes[length - 1 - i] = (uint8_t)(a.word[i / 4] >> i % 4 * 8);
}

bool number_equal(number a, number b) { return !memcmp(&a, &b, sizeof a); }
bool number_bit(number a, int position) { return a.word[position / 32] >> position % 32 & 1; }

number number_divide(number a, uint32_t divisor) {
  uint64_t rest = 0;
  for (int i = NUMBER_WORDS - 1; i >= 0; i--) {
    rest = rest << 32 | a.word[i];
    a.word[i] = (uint32_t)(rest / divisor);
    rest %= divisor;
  }
  return a;
}

static int words_in(const number *a) {
  int count = NUMBER_WORDS;
  while (count && !a->word[count - 1]) count--;
  return count;
}

/* a += multiple b, or a -= multiple b, on `count` words and one more in a. */
static void accumulate(uint32_t *a, int sign, uint32_t multiple, const uint32_t *b, int count) {
  uint64_t product = 0;
  int64_t sum = 0;
  for (int i = 0; i <= count; i++, product >>= 32, sum >>= 32) {
    if (i < count) product += (uint64_t)multiple * b[i];
    sum += (int64_t)a[i] + sign * (int64_t)(uint32_t)product;
    a[i] = (uint32_t)sum;
  }
}

static bool is_below(const uint32_t *a, const uint32_t *b, int top) {
  while (top && a[top] == b[top]) top--;
  return a[top] < b[top];
}

static double leading_words(const uint32_t *a, int top) {
  return ((a[top] * 0x1p32 + a[top - 1]) * 0x1p32 + a[top - 2]) * 0x1p32 + a[top - 3];
}

/* A step of long division, for a < 2^32 modulus. The estimate of the quotient is never too high. */
static void reduce_step(uint32_t *a, const number *modulus, int count) {
  const double estimate = leading_words(a, count) / leading_words(modulus->word, count) - 0.01;
  if (estimate >= 1) accumulate(a, -1, (uint32_t)estimate, modulus->word, count);
  while (!is_below(a, modulus->word, count)) accumulate(a, -1, 1, modulus->word, count);
}

number mod_small(int64_t value, const number *modulus) {
  const uint64_t size = value < 0 ? -(uint64_t)value : (uint64_t)value;
  const number magnitude = {{(uint32_t)size, (uint32_t)(size >> 32)}};
  return value < 0 ? mod_sub((number){{0}}, magnitude, modulus) : magnitude;
}

number mod_add(number a, number b, const number *modulus) {
  accumulate(a.word, 1, 1, b.word, words_in(modulus));
  reduce_step(a.word, modulus, words_in(modulus));
  return a;
}

number mod_sub(number a, number b, const number *modulus) {
  number negated = *modulus;
  accumulate(negated.word, -1, 1, b.word, words_in(modulus));
  return mod_add(a, negated, modulus);
}

number mod_mul(number a, number b, const number *modulus) {
  const int count = words_in(modulus), in_a = words_in(&a), in_b = words_in(&b);
  uint32_t product[2 * NUMBER_WORDS + 1] = {0};
  for (int i = 0; i < in_a; i++) accumulate(product + i, 1, a.word[i], b.word, in_b);
  for (int i = in_a + in_b - count; i >= 0; i--) reduce_step(product + i, modulus, count);
  return number_from_words(product, count);
}
