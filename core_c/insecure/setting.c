/* One setting with one multiplier. Compile with -Isettings/NAME, and
 *   -DKERNEL_MONT64 for k = 2;
 *   -DMULTIPLIER_CARRYLESS for the hardware's multiplier in a binary field;
 *   -DTABLE_NAME=pairkit_insecure_NAME for one of the tables of api.h. */
#include "bls.h"

_Static_assert(sizeof(value) <= sizeof(pairkit_insecure_value) &&
                   sizeof(hash_state) <= sizeof(pairkit_insecure_value),
               "pairkit_insecure_value must hold anything");

#ifdef TABLE_NAME
const pairkit_insecure_setting TABLE_NAME = {
    .name = SETTING_NAME,
    .multiplier = MULTIPLIER_NAME,
    .genus = GENUS,
    .embedding_degree = EMBEDDING,
    .order = SUBGROUP_ORDER,
    .order_size = sizeof SUBGROUP_ORDER,
    .value_size = insecure_value_size,
    .identity = insecure_identity,
    .equals = insecure_equals,
    .add = insecure_add,
    .negate = insecure_negate,
    .multiply = insecure_multiply,
    .encoded_size = insecure_encoded_size,
    .encode = insecure_encode,
    .decode = insecure_decode,
    .pairing = insecure_pairing,
    .miller_share = insecure_miller_share,
    .hash_state_size = insecure_hash_state_size,
    .uniform_size = insecure_uniform_size,
    .hash_start = insecure_hash_start,
    .hash_step = insecure_hash_step,
    .bls_hash_start = insecure_bls_hash_start,
    .bls_apply_key = insecure_bls_apply_key,
    .bls_verify = insecure_bls_verify,
};
#endif
