/* pairkit: cryptographic pairings on BN and BLS12 curves. pairkit_lists.h adds packed lists.
 *
 * - A function that returns a status changes none of its outputs unless that is PAIRKIT_OK.
 * - A pointer may be null only where a comment says so, or for a list of no items.
 * - An output may be the same object as an input.
 * - There is no mutable global state. Threads may share contexts, values and prepared points as
 *   long as none of them writes to or frees one.
 * - Results do not depend on the caller's rounding mode, which is left as it was.
 * - No branch or address depends on a point or a scalar, unless the function's name ends in
 *   _vartime or its comment says otherwise. In an optimised build, all but the _vartime functions
 *   wipe the stack and the heap that they used. They do not clear the processor's registers.
 * - A call needs at most PAIRKIT_STACK_BYTES of stack. Only those that say so allocate. */
#ifndef PAIRKIT_H
#define PAIRKIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "pairkit_enums.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

enum {
  PAIRKIT_STACK_BYTES = 1024 * 1024,
  /* Enough for every curve */
  PAIRKIT_MAX_SCALAR_BYTES = 80,
  PAIRKIT_MAX_ENCODED_BYTES = 960
};

/* A sentence that describes the status. */
const char *pairkit_status_text(pairkit_status status);

/* Contexts */

/* A curve and the back end that computes on it. It is constant, and there is nothing to free. */
typedef struct pairkit_context pairkit_context;

/* The curves are "bls12-381", "bn254" (Ethereum's), "bn254n", "bn256", "bn446" and "bn638".
 * A null `backend` is the usual choice: the processor's preferred one, with integer arithmetic for
 * pairkit_multiply and pairkit_msm_secret. A named one does all the work itself, which is for tests
 * and benchmarks. */
pairkit_status pairkit_open(const pairkit_context **out, const char *curve, const char *backend);

/* The curves of this library, and a curve's back ends that this processor can run, the preferred
 * one first. Null past the end. */
const char *pairkit_curve_at(size_t index);
const char *pairkit_backend_at(const char *curve, size_t index);

/* The name of the back end that computes the context's pairings. Null for a null context. */
const char *pairkit_backend(const pairkit_context *context);

/* Lengths in bytes. Each is 0 if its arguments are invalid. */
size_t pairkit_scalar_size(const pairkit_context *context);
size_t pairkit_encoded_size(const pairkit_context *context, pairkit_group group,
                            pairkit_format format);
/* Of one field element for pairkit_map_to_curve: L = ceil((bits of p + 128) / 8), or 2L in G2. */
size_t pairkit_uniform_size(const pairkit_context *context, pairkit_group group);

/* Scalars. A scalar is a big-endian integer of pairkit_scalar_size() bytes, which is what `length`
 * must be. It may be r or more; every result is below r. */

/* Writes the scalar below r that equals a big-endian integer of any length. */
pairkit_status pairkit_scalar_reduce(const pairkit_context *context, uint8_t *out,
                                     size_t out_length, const uint8_t *bytes, size_t length);

/* Is a < r? */
pairkit_status pairkit_scalar_is_reduced(const pairkit_context *context, bool *out,
                                         const uint8_t *a, size_t length);
pairkit_status pairkit_scalar_add(const pairkit_context *context, uint8_t *out, const uint8_t *a,
                                  const uint8_t *b, size_t length);
pairkit_status pairkit_scalar_subtract(const pairkit_context *context, uint8_t *out,
                                       const uint8_t *a, const uint8_t *b, size_t length);
pairkit_status pairkit_scalar_multiply(const pairkit_context *context, uint8_t *out,
                                       const uint8_t *a, const uint8_t *b, size_t length);
pairkit_status pairkit_scalar_negate(const pairkit_context *context, uint8_t *out, const uint8_t *a,
                                     size_t length);
/* The inverse of 0 is 0. */
pairkit_status pairkit_scalar_invert(const pairkit_context *context, uint8_t *out, const uint8_t *a,
                                     size_t length);

/* Groups */

/* An element of any group, which knows its group and curve. Holding one means that it is valid.
 * Copy it by assignment and use it with any back end, but never change, compare or store its
 * bytes: encode it. */
typedef struct {
  uint32_t private_tag[2];
  uint64_t private_data[PAIRKIT_MAX_ENCODED_BYTES / 8];
} pairkit_value;

pairkit_status pairkit_identity(const pairkit_context *context, pairkit_value *out,
                                pairkit_group group);
/* That of GT is the pairing of the other two, and is computed on each call. */
pairkit_status pairkit_generator(const pairkit_context *context, pairkit_value *out,
                                 pairkit_group group);

pairkit_status pairkit_is_identity(const pairkit_context *context, bool *out,
                                   const pairkit_value *a);
pairkit_status pairkit_equals(const pairkit_context *context, bool *out, const pairkit_value *a,
                              const pairkit_value *b);

pairkit_status pairkit_add(const pairkit_context *context, pairkit_value *out,
                           const pairkit_value *a, const pairkit_value *b);
pairkit_status pairkit_subtract(const pairkit_context *context, pairkit_value *out,
                                const pairkit_value *a, const pairkit_value *b);
pairkit_status pairkit_negate(const pairkit_context *context, pairkit_value *out,
                              const pairkit_value *a);
pairkit_status pairkit_double(const pairkit_context *context, pairkit_value *out,
                              const pairkit_value *a);

pairkit_status pairkit_multiply(const pairkit_context *context, pairkit_value *out,
                                const pairkit_value *a, const uint8_t *scalar, size_t length);
pairkit_status pairkit_multiply_vartime(const pairkit_context *context, pairkit_value *out,
                                        const pairkit_value *a, const uint8_t *scalar,
                                        size_t length);

/* The sum of `count` points of G1 or G2. */
pairkit_status pairkit_sum(const pairkit_context *context, pairkit_value *out, pairkit_group group,
                           const pairkit_value *points, size_t count);
/* The sum of their multiples, by `count` scalars in a row of `length` bytes. Allocates. */
pairkit_status pairkit_msm_vartime(const pairkit_context *context, pairkit_value *out,
                                   pairkit_group group, const pairkit_value *points, size_t count,
                                   const uint8_t *scalars, size_t length);
/* The same in constant time. Allocates at most about a megabyte, whatever the count. */
pairkit_status pairkit_msm_secret(const pairkit_context *context, pairkit_value *out,
                                  pairkit_group group, const pairkit_value *points, size_t count,
                                  const uint8_t *scalars, size_t length);

/* RFC 9380 from the output of expand_message on, into G1 or G2: hash_to_curve if `length` is twice
 * pairkit_uniform_size(), and encode_to_curve if it is once that. */
pairkit_status pairkit_map_to_curve(const pairkit_context *context, pairkit_value *out,
                                    pairkit_group group, const uint8_t *uniform, size_t length);

/* Encodings. Each `length` is exactly pairkit_encoded_size(), times `count` for a list. */

pairkit_status pairkit_encode(const pairkit_context *context, uint8_t *out, size_t length,
                              const pairkit_value *a, pairkit_format format);
/* Checks the range, the curve and the subgroup. The time shows if the input is invalid or infinite.
 * A Miller product can only be checked for range, so take one only from a party that you trust. */
pairkit_status pairkit_decode(const pairkit_context *context, pairkit_value *out,
                              pairkit_group group, pairkit_format format, const uint8_t *bytes,
                              size_t length);
/* Faster than one by one. After a bad encoding, *failed is its index, unless `failed` is null.
 * Allocates if count > 1. */
pairkit_status pairkit_decode_many(const pairkit_context *context, pairkit_value *out, size_t count,
                                   pairkit_group group, pairkit_format format, const uint8_t *bytes,
                                   size_t length, size_t *failed);

/* Pairings. The time shows which points are infinite; such a pair contributes 1.
 *
 * The optimal ate pairing has the value that other libraries give: the textbook one to the power 3
 * on bls12-381, 1 on bn256, and 2u (6u^2 + 3u + 1) on the other curves. */

/* A point of G2 with its lines computed in advance. It serves only the back end that made it. */
typedef struct pairkit_prepared pairkit_prepared;

/* Allocates. */
pairkit_status pairkit_prepare(const pairkit_context *context, pairkit_prepared **out,
                               const pairkit_value *g2);
/* Does nothing with a null pointer. */
void pairkit_free_prepared(pairkit_prepared *prepared);

/* One of g2 and prepared is set, and the other is null. */
typedef struct {
  const pairkit_value *g1, *g2;
  const pairkit_prepared *prepared;
} pairkit_point_pair;

pairkit_status pairkit_pairing(const pairkit_context *context, pairkit_value *out,
                               const pairkit_value *g1, const pairkit_value *g2);
/* Writes `count` independent pairings, faster than one by one. Allocates if count > 1. */
pairkit_status pairkit_pairing_each(const pairkit_context *context, pairkit_value *out,
                                    const pairkit_point_pair *pairs, size_t count);
/* The product of the pairings, with one final exponentiation. The empty product is 1. */
pairkit_status pairkit_pairing_product(const pairkit_context *context, pairkit_value *out,
                                       const pairkit_point_pair *pairs, size_t count);
/* Is that product 1? */
pairkit_status pairkit_pairing_check(const pairkit_context *context, bool *out,
                                     const pairkit_point_pair *pairs, size_t count);

/* The two halves of pairkit_pairing_product, so that threads can share the pairs. */
pairkit_status pairkit_miller_loop(const pairkit_context *context, pairkit_value *out,
                                   const pairkit_point_pair *pairs, size_t count);
pairkit_status pairkit_final_exponentiate(const pairkit_context *context, pairkit_value *out,
                                          const pairkit_value *miller_product);

/* The reduced Tate pairing, with the exact exponent (p^12 - 1)/r. */
pairkit_status pairkit_tate_pairing(const pairkit_context *context, pairkit_value *out,
                                    const pairkit_value *g1, const pairkit_value *g2);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
