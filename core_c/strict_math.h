/* Stops a build whose flags let the compiler change floating-point results: a carry is (x + c) - c,
 * which it would fold to x. Fusing a product and a sum is harmless, since that only drops a
 * rounding. test/c/flags.sh tries the flags. */
#pragma once

#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__)
#error                                                                                             \
    "pairkit needs exact floating point: drop -ffast-math, -Ofast and -funsafe-math-optimizations"
#endif

#if defined(KERNEL_PLAIN) || defined(KERNEL_FUSED) || defined(KERNEL_POLYNOMIAL)
_Static_assert(sizeof 1.0 == sizeof(double),
               "pairkit needs exact floating point: drop -fsingle-precision-constant");
#if __FLT_EVAL_METHOD__ == 2 || __FLT_EVAL_METHOD__ < 0
#error "pairkit needs exact floating point: drop -mfpmath=387"
#endif

/* Clang has no macro for -funsafe-math-optimizations or -fassociative-math. */
#if defined(__clang__) && defined(__x86_64__)
#pragma float_control(except, on, push) /* pairkit needs exact floating point: drop unsafe flags   \
                                         */
#pragma float_control(pop)
#elif defined(__clang__)
/* Other targets may ignore that pragma, so this asks the optimiser whether it folds a carry. */
__attribute__((error("pairkit needs exact floating point: drop the unsafe flags"))) void
pairkit_carry_was_folded(void);

__attribute__((used)) static void refuse_folded_carries(double x) {
  const union {
    double real;
    unsigned long long bits;
  } before = {x}, after = {(x + 0x1.8p52) - 0x1.8p52};
  if (__builtin_constant_p(before.bits ^ after.bits)) pairkit_carry_was_folded();
}
#endif
#endif
