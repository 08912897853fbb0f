/* BLS signatures on a symmetric pairing. The variants differ only in what is degenerate: nothing
 * in BLS, the generator in BLS-3, and the message's hash too in BLS-2. */
#pragma once

#include "hashing.h"
#include "pairings/pairing.h"

/* At 367 bits only one degenerate divisor in 2^36 has order r. So the hashes stay outside the
 * subgroup, and a key acts as its product with the cofactor. */
enum { DEGENERATES_LEAVE_SUBGROUP = !SUBGROUP_IS_TRACE_ZERO };

EXPORTED bool INSECURE_API(bls_hash_start)(void *state, pairkit_insecure_variant variant,
                                           bool of_generator) {
  if (variant != PAIRKIT_INSECURE_BLS && GENUS == 1) return false;
  const bool degenerate =
      variant == PAIRKIT_INSECURE_BLS_2 || (variant == PAIRKIT_INSECURE_BLS_3 && of_generator);
  return insecure_hash_start(state, !degenerate ? PAIRKIT_INSECURE_SUBGROUP
                                    : DEGENERATES_LEAVE_SUBGROUP
                                        ? PAIRKIT_INSECURE_DEGENERATE
                                        : PAIRKIT_INSECURE_DEGENERATE_IN_SUBGROUP);
}

EXPORTED bool INSECURE_API(bls_apply_key)(void *out, pairkit_insecure_variant variant,
                                          const void *hash, const uint8_t *key) {
  enum { SIZE = sizeof SUBGROUP_ORDER };
  static const uint8_t ZERO[SIZE];
  if (!memcmp(key, ZERO, SIZE) || memcmp(key, SUBGROUP_ORDER, SIZE) >= 0) return false;
  insecure_multiply(PAIRKIT_INSECURE_G, out, hash, key, SIZE);
  if (variant != PAIRKIT_INSECURE_BLS && DEGENERATES_LEAVE_SUBGROUP) {
    insecure_multiply(PAIRKIT_INSECURE_G, out, out, COFACTOR, sizeof COFACTOR);
  }
  return true;
}

/* e(P, S) = e(Q, X), with one final exponentiation. Any pairing will do, so it takes the faster. */
EXPORTED bool INSECURE_API(bls_verify)(const void *generator, const void *signature,
                                       const void *hash, const void *public_key) {
  const group id = PAIRKIT_INSECURE_G;
  if (is_identity(id, signature) || is_identity(id, public_key)) return false;
  fqk left, right;
  run_loop(&left, generator, signature, 1, true);
  run_loop(&right, hash, public_key, 1, true);
  fqk_conjugate(&right, &right);
  fqk_mul(&left, &left, &right);
  final_exponentiate(&left, &left, 1);
  return is_identity(PAIRKIT_INSECURE_GT, &left);
}
