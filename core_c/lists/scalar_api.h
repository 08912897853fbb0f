/* The functions on lists of scalars, which lists/scalars.c exports. api.h has the conventions.
 *
 * A list is `count` big-endian scalars in a row, each below r, and so is a lone scalar here. The
 * time may depend on the data. An output may be the same list as an input. A workspace is aligned
 * as a prepared point is, has scalar_list_workspace_size() bytes, and keeps what it has seen. */
#pragma once

#include "../exports.h"

/* For a list of `count` scalars in all. It is a multiple of 64. */
size_t PAIRKIT_API(scalar_list_workspace_size)(size_t count);

/* Turns little-endian scalars into big-endian ones, of any size. */
void PAIRKIT_API(scalar_list_swap_bytes)(uint8_t *list, size_t count);
/* The index of the first scalar that is r or more, or else `count`. */
size_t PAIRKIT_API(scalar_list_find_unreduced)(const uint8_t *list, size_t count);

/* Item by item. With `b_is_lone`, b is one scalar for all items. */
void PAIRKIT_API(scalar_list_add)(uint8_t *out, const uint8_t *a, const uint8_t *b, size_t count,
                                  bool b_is_lone);
void PAIRKIT_API(scalar_list_subtract)(uint8_t *out, const uint8_t *a, const uint8_t *b,
                                       size_t count, bool b_is_lone);
void PAIRKIT_API(scalar_list_multiply)(uint8_t *out, const uint8_t *a, const uint8_t *b,
                                       size_t count, bool b_is_lone);
/* 0 stays 0. */
void PAIRKIT_API(scalar_list_invert)(uint8_t *out, const uint8_t *a, size_t count, void *workspace);

/* Item k becomes a[k] first ratio^k, where a null list is one of ones. `first` becomes
 * first ratio^count, for the next piece. */
void PAIRKIT_API(scalar_list_times_powers)(uint8_t *out, const uint8_t *a, size_t count,
                                           uint8_t *first, const uint8_t *ratio);
/* `value` becomes the sum of a[k] z^k, plus value z^count. So pieces go from the last to the first.
 */
void PAIRKIT_API(scalar_list_evaluate)(uint8_t *value, const uint8_t *a, size_t count,
                                       const uint8_t *z);
/* The value at z of the polynomial whose value at root^k is a[k]. `count` is the root's order: a
 * power of two, at least PAIRKIT_FEWEST_VALUES. `scale` is 1 / count. */
enum { PAIRKIT_FEWEST_VALUES = 16 };
void PAIRKIT_API(scalar_list_evaluate_values)(uint8_t *value, const uint8_t *a, size_t count,
                                              const uint8_t *z, const uint8_t *inverse_root,
                                              const uint8_t *scale);
/* For each k below `count`, sums[rows[k]] gains weights[k] a[columns[k]]. `sums` is not `a`. */
void PAIRKIT_API(scalar_list_add_products)(uint8_t *sums, const uint8_t *a, const uint32_t *rows,
                                           const uint32_t *columns, const uint8_t *weights,
                                           size_t count);

/* Transforms `ways` interleaved lists of 2^bits items each: item k of a result is the sum of
 * scale a[j] root^(j k), where the root's order is 2^bits and a null scale stands for 1.
 * `spare` is as long as the list. Both are overwritten; returns the one that has the result. */
uint8_t *PAIRKIT_API(scalar_list_fft)(uint8_t *list, uint8_t *spare, uint32_t bits, size_t ways,
                                      const uint8_t *root, const uint8_t *scale, void *workspace);
