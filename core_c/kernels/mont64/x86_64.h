/* What compilers do not emit on x86-64: a choice of digits that is sure to have no branch, and a
 * row of a product with mulx, adcx and adox, which keep two chains of carries going at once. */
#pragma once

#include "digits.h"

/* Longer rows would not fit the registers, and nor would these without the optimiser. */
#if defined(__x86_64__) && FIELD_BITS <= 448 && defined(__OPTIMIZE__)
#define HAS_ASSEMBLY 1

#include <cpuid.h>

#include "processor.h"

__attribute__((constructor)) static void detect_mulx(void) {
  unsigned features = 0, unused;
  if (pairkit_mulx != MULX_UNKNOWN) return;
  __get_cpuid_count(7, 0, &unused, &features, &unused, &unused);
  pairkit_mulx = features & bit_BMI2 && features & bit_ADX ? MULX_PRESENT : MULX_ABSENT;
}

INLINE bool has_mulx(void) { return __builtin_expect(pairkit_mulx == MULX_PRESENT, 1); }

/* clang-format off */
#define EACH_OF_1(X) X(0, 1)
#define EACH_OF_2(X) EACH_OF_1(X) X(1, 2)
#define EACH_OF_3(X) EACH_OF_2(X) X(2, 3)
#define EACH_OF_4(X) EACH_OF_3(X) X(3, 4)
#define EACH_OF_5(X) EACH_OF_4(X) X(4, 5)
#define EACH_OF_6(X) EACH_OF_5(X) X(5, 6)
#define EACH_OF_7(X) EACH_OF_6(X) X(6, 7)
#define EACH_OF_8(X) EACH_OF_7(X) X(7, 8)
#define EACH_LENGTH(X) X(1) X(2) X(3) X(4) X(5) X(6) X(7)

#define RESULT_DIGIT(i, next) [r##i] "+&r"(r[i]),
#define NEW_DIGIT(i, next) [r##i] "=&r"(r[i]),

#define MOVE_STEP(i, next) "cmovnz 8*" #i "(%[a]), %[r" #i "]\n"
#define MOVE_ROW(n)                                                                                \
  if (n == DIGITS)                                                                                 \
    __asm__("test %[wanted], %[wanted]\n"                                                          \
            EACH_OF_##n(MOVE_STEP)                                                                 \
            : EACH_OF_##n(RESULT_DIGIT) [wanted] "+&r"(wanted)                                     \
            : [a] "r"(a), "m"(*(const uint64_t(*)[n])a)                                            \
            : "cc");

/* r = a if wanted. It reads a either way. */
INLINE void digits_move_if(uint64_t *r, const uint64_t *a, uint32_t wanted) {
  EACH_LENGTH(MOVE_ROW)
}

#define MULX_STEP(i, next)                                                                         \
  "mulx 8*" #i "(%[a]), %[low], %[high]\n"                                                         \
  "adox %[low], %[r" #i "]\n"                                                                      \
  "adcx %[high], %[r" #next "]\n"
#define MULX_ROW(n)                                                                                \
  if (n <= DIGITS && length == n)                                                                  \
    __asm__("xor %k[r" #n "], %k[r" #n "]\n"                                                       \
            EACH_OF_##n(MULX_STEP)                                                                 \
            "adox %[zero], %[r" #n "]"                                                             \
            : EACH_OF_##n(RESULT_DIGIT) [r##n] "=&r"(top), [low] "=&r"(low), [high] "=&r"(high)    \
            : [a] "r"(a), "d"(b), "m"(*(const uint64_t(*)[n])a), [zero] "m"(ZERO_DIGITS[0])        \
            : "cc");

/* r += a b, on `length` digits. Returns the digit above them. */
INLINE uint64_t mulx_add_multiple(uint64_t *r, const uint64_t *a, uint64_t b, int length) {
  uint64_t top = 0, low, high;
  EACH_LENGTH(MULX_ROW)
  return top;
}

#define FIRST_STEP(i, next)                                                                        \
  ".if " #i "\n"                                                                                   \
  "mulx 8*" #i "(%[a]), %[low], %[r" #next "]\n"                                                   \
  "adc %[low], %[r" #i "]\n"                                                                       \
  ".endif\n"
#define FIRST_ROW(n)                                                                               \
  if (n <= DIGITS && length == n)                                                                  \
    __asm__("xor %k[low], %k[low]\n"                                                               \
            "mulx (%[a]), %[r0], %[r1]\n"                                                          \
            EACH_OF_##n(FIRST_STEP)                                                                \
            "adc $0, %[r" #n "]"                                                                   \
            : EACH_OF_##n(NEW_DIGIT) [r##n] "=&r"(top), [low] "=&r"(low)                           \
            : [a] "r"(a), "d"(b), "m"(*(const uint64_t(*)[n])a)                                    \
            : "cc");

/* The same for r = a b. */
INLINE uint64_t mulx_multiple(uint64_t *r, const uint64_t *a, uint64_t b, int length) {
  uint64_t top = 0, low;
  EACH_LENGTH(FIRST_ROW)
  return top;
}

/* r = a b on a wide row. The high digits take turns in two registers. */
INLINE void mulx_wide_multiple(uint64_t *r, const uint64_t *a, uint64_t b) {
  uint64_t low, even, odd;
  __asm__ volatile("xor %k[odd], %k[odd]\n"
                   ".set .Lat, 0\n"
                   ".rept %c[length]\n"
                   ".if .Lat & 8\n mulx .Lat(%[a]), %[low], %[odd]\n adc %[even], %[low]\n"
                   ".else\n mulx .Lat(%[a]), %[low], %[even]\n adc %[odd], %[low]\n .endif\n"
                   "mov %[low], .Lat(%[r])\n"
                   ".set .Lat, .Lat + 8\n"
                   ".endr"
                   : [low] "=&r"(low), [even] "=&r"(even), [odd] "=&r"(odd)
                   : [r] "r"(r), [a] "r"(a), "d"(b), [length] "i"(WIDE_DIGITS)
                   : "cc", "memory");
}
/* clang-format on */
#else
#define HAS_ASSEMBLY 0
INLINE bool has_mulx(void) { return false; }
#endif
