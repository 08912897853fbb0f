/* What compilers do not emit on x86-64: a choice of digits that is sure to have no branch, and a
 * row of a product with mulx, adcx and adox, which keep two chains of carries going at once. */
#pragma once

#include "digits.h"

/* Longer rows would not fit the registers. */
#if defined(__x86_64__) && FIELD_BITS <= 448
#define HAS_ASSEMBLY 1

#include <cpuid.h>

#include "processor.h"

__attribute__((constructor)) static void detect_mulx(void) {
  unsigned features = 0, unused;
  if (pairkit_mulx != MULX_UNKNOWN) return;
  __get_cpuid_count(7, 0, &unused, &features, &unused, &unused);
  pairkit_mulx = features & bit_BMI2 && features & bit_ADX ? MULX_PRESENT : MULX_ABSENT;
}

/* clang-format off */
#define EACH_OF_1(X) X(0, 1)
#define EACH_OF_2(X) EACH_OF_1(X) X(1, 2)
#define EACH_OF_3(X) EACH_OF_2(X) X(2, 3)
#define EACH_OF_4(X) EACH_OF_3(X) X(3, 4)
#define EACH_OF_5(X) EACH_OF_4(X) X(4, 5)
#define EACH_OF_6(X) EACH_OF_5(X) X(5, 6)
#define EACH_OF_7(X) EACH_OF_6(X) X(6, 7)
#define EACH_LENGTH(X) X(1) X(2) X(3) X(4) X(5) X(6) X(7)

#define RESULT_DIGIT(i, next) [r##i] "+&r"(r[i]),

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
            "mov $0, %k[low]\n"                                                                    \
            "adox %[low], %[r" #n "]"                                                              \
            : EACH_OF_##n(RESULT_DIGIT) [r##n] "=&r"(top), [low] "=&r"(low), [high] "=&r"(high)      \
            : [a] "r"(a), "d"(b), "m"(*(const uint64_t(*)[n])a)                                    \
            : "cc");

/* r += a b, on `length` digits. Returns the digit above them. */
INLINE uint64_t mulx_add_multiple(uint64_t *r, const uint64_t *a, uint64_t b, int length) {
  uint64_t top = 0, low, high;
  EACH_LENGTH(MULX_ROW)
  return top;
}
/* clang-format on */
#else
#define HAS_ASSEMBLY 0
#endif
