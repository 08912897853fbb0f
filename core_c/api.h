/* The functions that one build of the core exports. A build serves one curve with one kernel.
 *
 * Nothing here allocates or keeps state. An output may be the same object as an input, and every
 * byte of it is written.
 * A function runs in constant time unless its name ends in _vartime or its comment says otherwise.
 *
 * A "value" is a G1 point, a G2 point or an element of Fp12 in the core's stored form: opaque,
 * pairkit_value_size() bytes, aligned to 8, and the same for every kernel. Lists are contiguous.
 * A "scalar" is a big-endian integer of r's length in bytes; it may be r or more.
 *
 * The core takes a Miller product as GT. It trusts its arguments, so its only statuses are those of
 * bad encodings. scripts/interfaces.ts derives the C library's table and the TypeScript types. */
#pragma once

#include "batches/pair.h"
#include "exports.h"

/* Groups */

size_t PAIRKIT_API(value_size)(pairkit_group id);
void PAIRKIT_API(identity)(pairkit_group id, void *out);
/* G1 and G2 only. */
void PAIRKIT_API(generator)(pairkit_group id, void *out);
bool PAIRKIT_API(is_identity)(pairkit_group id, const void *a);
bool PAIRKIT_API(equals)(pairkit_group id, const void *a, const void *b);
/* Also right for points outside the subgroup, and for Miller products. */
void PAIRKIT_API(add)(pairkit_group id, void *out, const void *a, const void *b);
void PAIRKIT_API(subtract)(pairkit_group id, void *out, const void *a, const void *b);
void PAIRKIT_API(negate)(pairkit_group id, void *out, const void *a);
void PAIRKIT_API(double)(pairkit_group id, void *out, const void *a);
void PAIRKIT_API(multiply)(pairkit_group id, void *out, const void *a, const uint8_t *scalar);
void PAIRKIT_API(multiply_vartime)(pairkit_group id, void *out, const void *a,
                                   const uint8_t *scalar);
/* For a value that is multiplied often. Its tables are held and aligned as a prepared point is. */
size_t PAIRKIT_API(tables_size)(void);
void PAIRKIT_API(make_tables)(pairkit_group id, void *tables, const void *a);
void PAIRKIT_API(multiply_by_tables)(pairkit_group id, void *out, const void *tables,
                                     const uint8_t *scalar);
/* G1 and G2 only. */
void PAIRKIT_API(sum)(pairkit_group id, void *out, const void *points, size_t count);

/* The sum of scalars[i] points[i], for at most PAIRKIT_MSM_MAX points of G1 or G2.
 * The workspace is aligned as a prepared point is, and has pairkit_msm_workspace_size() bytes. */
enum { PAIRKIT_MSM_MAX = 1 << 16 };
size_t PAIRKIT_API(msm_workspace_size)(pairkit_group id, size_t count);
void PAIRKIT_API(msm_vartime)(pairkit_group id, void *out, const void *points,
                              const uint8_t *scalars, size_t count, void *workspace);
/* The same in constant time, for any number of points. The workspace keeps secrets: wipe it. */
size_t PAIRKIT_API(msm_secret_workspace_size)(pairkit_group id);
void PAIRKIT_API(msm_secret)(pairkit_group id, void *out, const void *points,
                             const uint8_t *scalars, size_t count, void *workspace);

/* Are these points of the curve or the twist all in G1 or G2? Each has 16 random bytes, the
 * big-endian a and b, which must not be known before the points are fixed. The answer is wrong with
 * a chance of 2^-128. If it is yes, `out` gets the sum of each point times a + b lambda, for the
 * cube root of 1 by which G1 splits its scalars. The workspace's size is 0 where a test of each
 * point is faster. Then it must not be called. */
size_t PAIRKIT_API(joint_test_workspace_size)(pairkit_group id, size_t count);
bool PAIRKIT_API(joint_test_vartime)(pairkit_group id, void *out, const void *points,
                                     const uint8_t *weights, size_t count, void *workspace);

/* Encodings */

/* 0 for the formats of arkworks on a curve that it lacks. No other function takes those. */
size_t PAIRKIT_API(encoded_size)(pairkit_group id, pairkit_format format);
void PAIRKIT_API(encode)(pairkit_group id, uint8_t *bytes, const void *a, pairkit_format format);
/* Decodes `count` encodings. On failure, *failed is the index of the first bad one and the output
 * is undefined. The time depends only on which inputs are invalid or infinite.
 * A value decoded without check_subgroup may only be added, encoded, given to
 * pairkit_joint_test_vartime or pairkit_miller_loop_with_subgroup_test or, in Fp12, to
 * pairkit_final_exponentiate. */
pairkit_status PAIRKIT_API(decode)(pairkit_group id, void *out, const uint8_t *bytes, size_t count,
                                   pairkit_format format, bool check_subgroup, size_t *failed);

/* Pairings */

/* A prepared point belongs to the kernel that made it. It is aligned to 16 in WebAssembly and to
 * 64 elsewhere. */
size_t PAIRKIT_API(prepared_size)(void);
void PAIRKIT_API(prepare)(void *prepared, const void *g2);
/* The product of the pairs' Miller functions. The time shows which points are infinite. */
void PAIRKIT_API(miller_loop)(void *out, const pairkit_pair *pairs, size_t count);
/* The same for two pairs of finite points. The first has a g2 that need only be on the twist, and
 * the output counts only if that is in the subgroup, which is what this returns. */
bool PAIRKIT_API(miller_loop_with_subgroup_test)(void *out, const pairkit_pair pairs[2]);
void PAIRKIT_API(final_exponentiate)(void *out, const void *miller_product);
/* Writes the pairing of each pair, `count` values in all. The time shows which points are infinite.
 */
void PAIRKIT_API(pairing_each)(void *out, const pairkit_pair *pairs, size_t count);
/* The reduced Tate pairing, with the exact exponent. The time shows which points are infinite. */
void PAIRKIT_API(tate_pairing)(void *out, const void *g1, const void *g2);

/* Hashing (RFC 9380) */

/* Makes `count` points of G1 or G2, each the sum of the images of `elements` (1 or 2) field
 * elements, with the cofactor cleared. A field element is one (G1) or two (G2) big-endian integers
 * of L = ceil((bits of p + 128) / 8) bytes, taken modulo p: the output of expand_message. */
void PAIRKIT_API(map_to_curve)(pairkit_group id, void *out, const uint8_t *uniform, size_t elements,
                               size_t count);

/* Scalars */

/* Is scalar < r? */
bool PAIRKIT_API(scalar_is_reduced)(const uint8_t *scalar);
/* Is 0 < scalar < r? */
bool PAIRKIT_API(scalar_is_secret_key)(const uint8_t *scalar);
/* A big-endian integer of any length, modulo r. */
void PAIRKIT_API(scalar_reduce)(uint8_t *out, const uint8_t *bytes, size_t length);
/* Modulo r. The results are below r. */
void PAIRKIT_API(scalar_add)(uint8_t *out, const uint8_t *a, const uint8_t *b);
void PAIRKIT_API(scalar_subtract)(uint8_t *out, const uint8_t *a, const uint8_t *b);
void PAIRKIT_API(scalar_multiply)(uint8_t *out, const uint8_t *a, const uint8_t *b);
void PAIRKIT_API(scalar_negate)(uint8_t *out, const uint8_t *a);
/* Returns whether there is an inverse, and writes 0 if not. */
bool PAIRKIT_API(scalar_invert)(uint8_t *out, const uint8_t *a);
/* The sum of coefficients[i] x^i modulo r, for coefficients below r. x is public. */
void PAIRKIT_API(scalar_polynomial)(uint8_t *out, const uint8_t *coefficients, size_t count,
                                    uint32_t x);
/* Writes `count` scalars: the weights that take a polynomial's values at the xs to its value at 0.
 * The xs are distinct and not 0, and do not overlap the output. The time grows as count^2. */
void PAIRKIT_API(scalar_lagrange_vartime)(uint8_t *out, const uint64_t *xs, size_t count);
