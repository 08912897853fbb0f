/* pairkit's packed lists of scalars and of points, on bls12-381 and bn254. Other curves give
 * PAIRKIT_WRONG_CURVE. The rules of pairkit.h hold, but the time of a call may depend on its data.
 * Two lists in one call are the same memory, or do not overlap. */
#ifndef PAIRKIT_LISTS_H
#define PAIRKIT_LISTS_H

#include "pairkit.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* A longer list gives PAIRKIT_BAD_LENGTH. */
enum { PAIRKIT_MAX_LIST_SCALARS = 1 << 24, PAIRKIT_MAX_LIST_POINTS = 1 << 22 };

/* Scalars. A list is `length` bytes: big-endian scalars of 32 bytes in a row. Each of them, and
 * each lone scalar here, must be below r, or the call gives PAIRKIT_OUT_OF_RANGE. */

/* After PAIRKIT_OUT_OF_RANGE, *failed is the first such scalar's index, unless `failed` is null. */
pairkit_status pairkit_scalar_list_check(const pairkit_context *context, const uint8_t *a,
                                         size_t length, size_t *failed);

/* Item by item. b is a list as long as a, or one scalar for all items. */
pairkit_status pairkit_scalar_list_add(const pairkit_context *context, uint8_t *out,
                                       const uint8_t *a, size_t length, const uint8_t *b,
                                       size_t b_length);
pairkit_status pairkit_scalar_list_subtract(const pairkit_context *context, uint8_t *out,
                                            const uint8_t *a, size_t length, const uint8_t *b,
                                            size_t b_length);
pairkit_status pairkit_scalar_list_multiply(const pairkit_context *context, uint8_t *out,
                                            const uint8_t *a, size_t length, const uint8_t *b,
                                            size_t b_length);
/* With shared inversions. 0 stays 0. Allocates. */
pairkit_status pairkit_scalar_list_invert(const pairkit_context *context, uint8_t *out,
                                          const uint8_t *a, size_t length);

/* 1, x, x^2 and so on. */
pairkit_status pairkit_scalar_list_powers(const pairkit_context *context, uint8_t *out,
                                          size_t length, const uint8_t x[32]);
/* The value at z of the polynomial with these coefficients, lowest first. */
pairkit_status pairkit_scalar_list_evaluate(const pairkit_context *context, uint8_t out[32],
                                            const uint8_t *a, size_t length, const uint8_t z[32]);

/* The next three take n scalars, where n is a power of two.
 *
 * Item k of the FFT is that polynomial's value at shift w^k. The shift is not 0, and null stands
 * for
 * 1. w is g^((r - 1)/n), where g is 7 on bls12-381 and 5 on bn254. Both directions allocate. */
pairkit_status pairkit_scalar_list_fft(const pairkit_context *context, uint8_t *out,
                                       const uint8_t *a, size_t length, const uint8_t *shift);
pairkit_status pairkit_scalar_list_ifft(const pairkit_context *context, uint8_t *out,
                                        const uint8_t *a, size_t length, const uint8_t *shift);
/* Moves each item to its index with the bits reversed. */
pairkit_status pairkit_scalar_list_bit_reverse(const pairkit_context *context, uint8_t *out,
                                               const uint8_t *a, size_t length);

/* Points. A list of G1 or G2 never changes, and serves every back end of its curve. A point takes
 * as many bytes as its two coordinates. Whatever makes a list or sums one allocates. */
typedef struct pairkit_point_list pairkit_point_list;

pairkit_status pairkit_point_list_from_values(const pairkit_context *context,
                                              pairkit_point_list **out, pairkit_group group,
                                              const pairkit_value *points, size_t count);
/* From encodings in a row, with the checks of pairkit_decode_many. */
pairkit_status pairkit_point_list_decode(const pairkit_context *context, pairkit_point_list **out,
                                         pairkit_group group, pairkit_format format,
                                         const uint8_t *bytes, size_t length, size_t *failed);
/* For your own data: it skips the subgroup test. Each pairkit_value that comes from such a list is
 * tested instead, and may give PAIRKIT_NOT_IN_SUBGROUP. */
pairkit_status pairkit_point_list_decode_unchecked(const pairkit_context *context,
                                                   pairkit_point_list **out, pairkit_group group,
                                                   pairkit_format format, const uint8_t *bytes,
                                                   size_t length, size_t *failed);
/* Does nothing with a null pointer. */
void pairkit_free_point_list(pairkit_point_list *list);

/* 0 for a null pointer. */
size_t pairkit_point_list_count(const pairkit_point_list *list);
pairkit_status pairkit_point_list_at(const pairkit_context *context, pairkit_value *out,
                                     const pairkit_point_list *list, size_t index);
/* The points from `start` up to, but without, `end`. */
pairkit_status pairkit_point_list_slice(const pairkit_context *context, pairkit_point_list **out,
                                        const pairkit_point_list *list, size_t start, size_t end);
pairkit_status pairkit_point_list_encode(const pairkit_context *context, uint8_t *out,
                                         size_t length, const pairkit_point_list *list,
                                         pairkit_format format);

pairkit_status pairkit_point_list_sum(const pairkit_context *context, pairkit_value *out,
                                      const pairkit_point_list *list);
/* The sum of their multiples, by a list of as many scalars. */
pairkit_status pairkit_point_list_msm(const pairkit_context *context, pairkit_value *out,
                                      const pairkit_point_list *list, const uint8_t *scalars,
                                      size_t length);
/* An equal list with a table of at most `max_bytes`, which makes its MSM faster on this back end.
 */
pairkit_status pairkit_point_list_precompute(const pairkit_context *context,
                                             pairkit_point_list **out,
                                             const pairkit_point_list *list, size_t max_bytes);

/* As for scalars, without a shift. */
pairkit_status pairkit_point_list_fft(const pairkit_context *context, pairkit_point_list **out,
                                      const pairkit_point_list *list);
pairkit_status pairkit_point_list_ifft(const pairkit_context *context, pairkit_point_list **out,
                                       const pairkit_point_list *list);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
