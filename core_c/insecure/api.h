/* Symmetric pairings on supersingular curves, for study and benchmarks. THEY PROTECT NOTHING:
 * discrete logarithms in small characteristic are broken, and no function runs in constant time.
 *
 * Nothing here allocates or keeps state. An output may be the same object as an input. A function
 * that refuses its arguments writes nothing. */
#ifndef PAIRKIT_INSECURE_API_H
#define PAIRKIT_INSECURE_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "../include/pairkit_enums.h"

enum {
  PAIRKIT_INSECURE_MAX_THREADS = 8,
  PAIRKIT_INSECURE_MAX_SCALAR = 192,   /* bytes */
  PAIRKIT_INSECURE_MAX_ENCODING = 660, /* also bounds uniform_size() */
  PAIRKIT_INSECURE_PREFIX_SIZE = 5
};

/* Room for an element, a pairing value or a hash's state, in any setting. The content is opaque. */
typedef struct {
  _Alignas(16) uint8_t bytes[1024];
} pairkit_insecure_value;

/* GT is written additively here: add multiplies, negate inverts, multiply raises to a power. */
typedef enum { PAIRKIT_INSECURE_G, PAIRKIT_INSECURE_GT } pairkit_insecure_group;

typedef enum {
  PAIRKIT_INSECURE_SUBGROUP,              /* any element of order r */
  PAIRKIT_INSECURE_DEGENERATE,            /* genus 2: a divisor of one point, of any order */
  PAIRKIT_INSECURE_DEGENERATE_IN_SUBGROUP /* k12-439 only */
} pairkit_insecure_target;

typedef enum {
  PAIRKIT_INSECURE_DONE,
  PAIRKIT_INSECURE_MORE,
  PAIRKIT_INSECURE_HIT_IDENTITY /* a failure, with a chance of about 1/r */
} pairkit_insecure_progress;

/* The last two are for genus 2. */
typedef enum {
  PAIRKIT_INSECURE_BLS,
  PAIRKIT_INSECURE_BLS_2,
  PAIRKIT_INSECURE_BLS_3
} pairkit_insecure_variant;

/* One setting with one multiplier. Each void pointer is to a pairkit_insecure_value, or to as much
 * of one as value_size() or hash_state_size() says. */
typedef struct {
  const char *name, *multiplier;
  int genus, embedding_degree;
  const uint8_t *order; /* the prime r, big-endian */
  size_t order_size;

  size_t (*value_size)(pairkit_insecure_group id);
  void (*identity)(pairkit_insecure_group id, void *out);
  bool (*equals)(pairkit_insecure_group id, const void *a, const void *b);
  void (*add)(pairkit_insecure_group id, void *out, const void *a, const void *b);
  void (*negate)(pairkit_insecure_group id, void *out, const void *a);
  /* By a big-endian integer. Refuses one of more than PAIRKIT_INSECURE_MAX_SCALAR bytes. */
  bool (*multiply)(pairkit_insecure_group id, void *out, const void *a, const uint8_t *scalar,
                   size_t size);

  /* A field element is the big-endian integer whose digits in base p are its coefficients.
   * A pairing value is its coordinates. An element of the curve's group is a tag, GENUS elements
   * for x (or Mumford's a, constant term first) and, unless compressed, as many for y (or b):
   *
   *                 uncompressed  compressed
   *   identity      00            00            and all else is zero
   *   one point     04            02 + c0       in genus 2, with zero for the second elements
   *   two points    0c            08 + c0 + 2 c1
   *
   * c0 says that y (or b0) is the larger of its two possible values, and c1 that a1 b1 is odd. */
  size_t (*encoded_size)(pairkit_insecure_group id, bool compressed);
  void (*encode)(pairkit_insecure_group id, uint8_t *bytes, const void *a, bool compressed);
  /* Checks range, curve and order. The order must divide r, or in genus 2 with `whole_group`, the
   * order of the Jacobian. */
  pairkit_status (*decode)(pairkit_insecure_group id, void *out, const uint8_t *bytes,
                           bool compressed, bool whole_group);

  /* From 1 to PAIRKIT_INSECURE_MAX_THREADS threads give the same value; only k = 4 and k = 6 use
   * more than one. The shortened loop is for genus 2, and gives another power of the pairing. */
  bool (*pairing)(void *out, const void *p, const void *q, int threads, bool shortened);
  /* For k = 4 and k = 6: one thread's part of the loop, with 0 <= from < to <= (m + 1)/2. It comes
   * before the final exponentiation, so only add, equals and encode may take it. */
  bool (*miller_share)(void *out, const void *p, const void *q, int from, int to);

  /* To hash, start and then step for as long as that returns MORE. Each step takes uniform_size()
   * bytes of RFC 9380's expand_message_xmd, applied to the state's first
   * PAIRKIT_INSECURE_PREFIX_SIZE bytes followed by the message. */
  size_t (*hash_state_size)(void);
  size_t (*uniform_size)(void);
  bool (*hash_start)(void *state, pairkit_insecure_target target);
  pairkit_insecure_progress (*hash_step)(void *out, void *state, const uint8_t *uniform);

  /* Starts the variant's hash for a message, or for its generator. */
  bool (*bls_hash_start)(void *state, pairkit_insecure_variant variant, bool of_generator);
  /* Makes the public key from the generator, or the signature from a message's hash. Refuses a key
   * that is not from 1 to r - 1, in order_size bytes. */
  bool (*bls_apply_key)(void *out, pairkit_insecure_variant variant, const void *hash,
                        const uint8_t *key);
  /* The signature and the key must be in the subgroup, as decode ensures without `whole_group`. */
  bool (*bls_verify)(const void *generator, const void *signature, const void *hash,
                     const void *public_key);
} pairkit_insecure_setting;

extern const pairkit_insecure_setting pairkit_insecure_k2_1536, pairkit_insecure_k4_1223,
    pairkit_insecure_k6_509, pairkit_insecure_k12_439, pairkit_insecure_k12_367;

/* The same with PCLMULQDQ or PMULL in place of the comb. The CPU must have the instruction. */
#ifdef PAIRKIT_INSECURE_HAS_CARRYLESS
extern const pairkit_insecure_setting pairkit_insecure_k4_1223_carryless,
    pairkit_insecure_k12_439_carryless, pairkit_insecure_k12_367_carryless;
#endif

#endif
