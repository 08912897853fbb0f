/* The places where a formula may have to carry. Whether it does is a fact about the curve and the
 * kernel, which the bound checker derives: curves/NAME/KERNEL_carries.h. */
#pragma once

#include "../kernels/kernel.h"

/* A name that ends in _FP2 follows its twin for Fp. */
#define CARRY_SITES(X)                                                                             \
  X(FP12_MUL_HALVES)                                                                               \
  X(FP12_SQR_SUM)                                                                                  \
  X(FP12_SQR_TWISTED_SUM)                                                                          \
  X(FP6_CROSS_SUMS)                                                                                \
  X(FP6_PRODUCTS)                                                                                  \
  X(FP12_MUL_PARTS)                                                                                \
  X(FP12_SQR_PARTS)                                                                                \
  X(FP12_SQR_WRAPPED_PART)                                                                         \
  X(CYCLOTOMIC_SQUARES)                                                                            \
  X(DECOMPRESSION_SQUARES)                                                                         \
  X(DECOMPRESSION_PRODUCTS)                                                                        \
  X(LINE_MUL_SUMS)                                                                                 \
  X(LINE_MUL_VALUES)                                                                               \
  X(LINE_MUL_ENDS)                                                                                 \
  X(MONIC_LINE_SUMS)                                                                               \
  X(MONIC_LINE_PRODUCTS)                                                                           \
  X(LONE_DOUBLE_SQUARES)                                                                           \
  X(LONE_ADD_PRODUCTS)                                                                             \
  X(DOUBLE_Z_SQUARED)                                                                              \
  X(DOUBLE_Z_SQUARED_FP2)                                                                          \
  X(DOUBLE_SQUARES)                                                                                \
  X(DOUBLE_SQUARES_FP2)                                                                            \
  X(DOUBLE_SUMS)                                                                                   \
  X(DOUBLE_DIFFERENCE)                                                                             \
  X(DOUBLE_DIFFERENCE_FP2)                                                                         \
  X(DOUBLE_Z)                                                                                      \
  X(DOUBLE_Z_FP2)                                                                                  \
  X(DOUBLE_Y)                                                                                      \
  X(DOUBLE_Y_FP2)                                                                                  \
  X(LONE_DOUBLE_DIFFERENCE)                                                                        \
  X(ADDITION_STEP_PRODUCTS)                                                                        \
  X(CYCLOTOMIC_SUMS)                                                                               \
  X(DECOMPRESSION_SUM)                                                                             \
  X(LINE_MUL_KARATSUBA_SUMS)                                                                       \
  X(JACOBIAN_SQUARES)                                                                              \
  X(JACOBIAN_SQUARES_FP2)                                                                          \
  X(JACOBIAN_PRODUCTS)                                                                             \
  X(JACOBIAN_PRODUCTS_FP2)                                                                         \
  X(JACOBIAN_Y)                                                                                    \
  X(JACOBIAN_Y_FP2)                                                                                \
  X(ADD_SUMS)                                                                                      \
  X(ADD_SUMS_FP2)                                                                                  \
  X(ADD_XZ_PRODUCTS)                                                                               \
  X(ADD_XZ_PRODUCTS_FP2)                                                                           \
  X(ADD_XZ_TERM)                                                                                   \
  X(ADD_XZ_TERM_FP2)                                                                               \
  X(ADD_Y_PRODUCTS)                                                                                \
  X(ADD_Y_PRODUCTS_FP2)

#define AS_ENUMERATOR(name) name,
typedef enum { CARRY_SITES(AS_ENUMERATOR) CARRY_SITE_COUNT } carry_site;

#define CARRY(site) ((uint64_t)1 << (site))

#ifdef BOUND_PROOF
static bool carry_is_needed(carry_site site, int slices);
#else
INLINE bool carry_is_needed(carry_site site, int slices) {
  (void)slices;
  return (NEEDED_CARRIES & CARRY(site)) != 0;
}
#endif

INLINE void carry_sums(carry_site site, duo_sum *list, int count) {
  if (carry_is_needed(site, count * LIMB_SLICES)) duo_sum_carry(list, count);
}

INLINE void carry_wides(carry_site site, duo_wide *list, int count) {
  if (carry_is_needed(site, count * COLUMN_SLICES)) duo_wide_carry(list, count);
}
