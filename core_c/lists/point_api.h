/* The functions on lists of points, which lists/points.c exports. api.h has the conventions.
 *
 * A list is `count` packed points of G1 or G2 in a row: opaque, point_list_item_size() bytes each,
 * aligned to 8, and the same for every kernel. Equal points have equal bytes, and infinity is all
 * zero. The time may depend on the data. A workspace is aligned as a prepared point is. */
#pragma once

#include "../exports.h"

size_t PAIRKIT_API(point_list_item_size)(pairkit_group id);
/* For all that takes a workspace, except the MSM. */
size_t PAIRKIT_API(point_list_workspace_size)(void);

/* From `count` values of api.h, and to one. */
void PAIRKIT_API(point_list_from_values)(pairkit_group id, void *out, const void *values,
                                         size_t count, void *workspace);
void PAIRKIT_API(point_list_to_value)(pairkit_group id, void *out, const void *item);
/* For a value that came from a list whose points were not tested. */
bool PAIRKIT_API(point_list_value_in_subgroup)(pairkit_group id, const void *value);
/* As joint_test_workspace_size and joint_test_vartime of api.h, without the sum. */
size_t PAIRKIT_API(point_list_joint_test_workspace_size)(pairkit_group id, size_t count);
bool PAIRKIT_API(point_list_joint_test)(pairkit_group id, const void *list, const uint8_t *weights,
                                        size_t count, void *workspace);

/* As encode and decode of api.h. */
size_t PAIRKIT_API(point_list_encoded_size)(pairkit_group id, pairkit_format format);
void PAIRKIT_API(point_list_encode)(pairkit_group id, uint8_t *bytes, const void *list,
                                    size_t count, pairkit_format format);
pairkit_status PAIRKIT_API(point_list_decode)(pairkit_group id, void *out, const uint8_t *bytes,
                                              size_t count, pairkit_format format,
                                              bool check_subgroup, size_t *failed);
/* The same for snarkjs's keys, without the subgroup test: x and y, real parts first, little-endian
 * and times 2^(8 n) for coordinates of n bytes. An encoding is as long as an item. */
pairkit_status PAIRKIT_API(point_list_decode_zkey)(pairkit_group id, void *out,
                                                   const uint8_t *bytes, size_t count,
                                                   size_t *failed);

/* A table makes MSMs of `expected` points faster. It has point_list_table_entries() items for each
 * point, in the points' order. Its number of shifts is at least 1, or 0 if no table pays within
 * that many entries for each point. */
uint32_t PAIRKIT_API(point_list_table_shifts)(pairkit_group id, size_t expected,
                                              size_t most_entries);
size_t PAIRKIT_API(point_list_table_entries)(pairkit_group id, uint32_t shifts);
void PAIRKIT_API(point_list_make_table)(pairkit_group id, void *table, const void *list,
                                        size_t count, size_t expected, uint32_t shifts,
                                        void *workspace);

/* An MSM takes its points in any number of pieces, and ends with a value of api.h. With 0 shifts a
 * piece is a list, and `expected` only tunes the work: best is the number of large scalars.
 * Otherwise a piece is a table, and both numbers are those that made it.
 * Null scalars are all 1. The workspace must not move between the calls. */
size_t PAIRKIT_API(point_list_msm_workspace_size)(pairkit_group id, size_t expected,
                                                  uint32_t shifts);
void PAIRKIT_API(point_list_msm_start)(pairkit_group id, void *workspace, size_t expected,
                                       uint32_t shifts);
void PAIRKIT_API(point_list_msm_add)(void *workspace, const void *piece, const uint8_t *scalars,
                                     size_t count, uint32_t shifts);
void PAIRKIT_API(point_list_msm_finish)(void *out, void *workspace);

/* As scalar_list_fft. */
void *PAIRKIT_API(point_list_fft)(pairkit_group id, void *list, void *spare, uint32_t bits,
                                  size_t ways, const uint8_t *root, const uint8_t *scale,
                                  void *workspace);
