/* Chains of additions or subtractions with carry. On x86-64 they are assembly, since compilers
 * store each digit of such a chain twice, or move the digits through vectors. */
#pragma once

#include "x86_64.h"

typedef enum { PLUS, MINUS } chain_sign;

/* clang-format off */
#define EITHER(plus, minus, operands)                                                              \
  ".if %c[sign]\n" minus " " operands "\n.else\n" plus " " operands "\n.endif\n"
#define CHAIN_STEP(first, operands)                                                                \
  ".if " first "\n" EITHER("add", "sub", operands) ".else\n" EITHER("adc", "sbb", operands) ".endif\n"

#define HELD_STEP(i, next) CHAIN_STEP(#i " == 0", "%[a" #i "], %[r" #i "]")
#define HELD_OPERAND(i, next) [a##i] "rm"(a[i]),
#define HELD_CHAIN(n, s)                                                                           \
  if (n <= DIGITS + 1 && length == n && sign == s)                                                 \
    __asm__(EACH_OF_##n(HELD_STEP)                                                                 \
            : EACH_OF_##n(RESULT_DIGIT) "=@ccc"(carry)                                             \
            : EACH_OF_##n(HELD_OPERAND) [sign] "i"(s));
#define HELD_CHAINS(n) HELD_CHAIN(n, PLUS) HELD_CHAIN(n, MINUS)

#define STORED_CHAIN(s)                                                                            \
  if (sign == s)                                                                                   \
    __asm__ volatile(".set .Lat, 0\n"                                                              \
                     ".rept %c[length]\n"                                                          \
                     "mov .Lat(%[a]), %[digit]\n"                                                  \
                     CHAIN_STEP(".Lat == 0", ".Lat(%[b]), %[digit]")                               \
                     "mov %[digit], .Lat(%[r])\n"                                                  \
                     ".set .Lat, .Lat + 8\n"                                                       \
                     ".endr"                                                                       \
                     : [digit] "=&r"(digit)                                                        \
                     : [r] "r"(r), [a] "r"(a), [b] "r"(b), [sign] "i"(s), [length] "i"(WIDE_DIGITS)\
                     : "cc", "memory");

#define MODULUS_STEP(i, next) CHAIN_STEP(#i " == 0", "%[p" #i "], %[r" #i "]")
#define UNDO_STEP(i, next) EITHER("cmovnc", "cmovc", "%[a" #i "], %[r" #i "]")
#define MODULUS_OPERAND(i, next) [p##i] "m"(P_DIGITS[i % DIGITS]),
#define CORRECTION(n, s)                                                                           \
  if (n == DIGITS && sign == s)                                                                    \
    __asm__(EACH_OF_##n(MODULUS_STEP) EACH_OF_##n(UNDO_STEP)                                       \
            : EACH_OF_##n(RESULT_DIGIT) "=@ccc"(carry)                                             \
            : EACH_OF_##n(MODULUS_OPERAND) EACH_OF_##n(HELD_OPERAND) [sign] "i"(s));
#define CORRECTIONS(n) CORRECTION(n, PLUS) CORRECTION(n, MINUS)
/* clang-format on */

/* Makes the compiler read a constant from memory. It would load each digit into a register. */
INLINE const uint64_t *out_of_sight(const uint64_t *constant) {
  __asm__("" : "+r"(constant));
  return constant;
}

/* r += a or r -= a, for an r of at most DIGITS + 1 digits that can stay in registers. */
INLINE carry_bit held_chain(uint64_t *r, chain_sign sign, const uint64_t *a, int length) {
#if HAS_ASSEMBLY
  bool carry = false;
  EACH_LENGTH(HELD_CHAINS) HELD_CHAINS(8) return carry;
#else
  return sign == PLUS ? digits_add(r, r, a, 0, length) : digits_sub(r, r, a, 0, length);
#endif
}

INLINE void wide_chain(uint64_t *r, const uint64_t *a, chain_sign sign, const uint64_t *b) {
#if HAS_ASSEMBLY
  uint64_t digit;
  STORED_CHAIN(PLUS) STORED_CHAIN(MINUS)
#else
  if (sign == PLUS) digits_add(r, a, b, 0, WIDE_DIGITS);
  else digits_sub(r, a, b, 0, WIDE_DIGITS);
#endif
}

#if HAS_ASSEMBLY
/* Takes a + p if that carries, or a - p unless that borrows, and otherwise a. */
INLINE void store_corrected(uint64_t *out, const uint64_t *a, chain_sign sign) {
  uint64_t r[DIGITS];
  bool carry;
  digits_copy(r, a, DIGITS);
  EACH_LENGTH(CORRECTIONS)
  digits_store(out, r, DIGITS);
}
#endif
