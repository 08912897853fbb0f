// Small faults to plant in a copy of the core, each with the check that must catch it.

export interface Fault {
  what: string;
  /** A path in core_c, a text that occurs there once, and what takes its place. */
  edit: [file: string, from: string, to: string];
  /** The name of a test, or else one of the checks in this folder. */
  caughtBy: string;
  curve: string;
  /** Beside mont64. For the check of the proof's reach, this is a kernel. */
  backend: string;
}

function on(curve: string, backend: string) {
  return (what: string, caughtBy: string, ...edit: Fault['edit']): Fault => {
    return { what, edit, caughtBy, curve, backend };
  };
}

const bn254 = on('bn254', 'mont64');
const bn256 = on('bn256', 'mont64');
const bls = on('bls12-381', 'mont64');
const plain = on('bn254', 'sse2');
const wide = on('bn254', 'avx2');
const fused = on('bn254', 'fused');

// prettier-ignore
export const FAULTS: readonly Fault[] = [
  // Bounds, and the checker itself
  bn254('the sums of a squaring are not carried', 'proof.bls12-381.narrow.fused',
    'formulas/fp12.h', 'FP12_SQR_SUM, sums + 1, 5', 'FP12_SQR_SUM, sums + 1, 1'),
  bn254('a limb has no room for a late carry', 'proof.bn254.fused',
    'kernels/limbs/slices.h', 'RADIX / 2 + RADIX / 512', 'RADIX / 2'),
  bn254('the high parts are split one bit too low', 'proof.bn254.fused',
    'kernels/doubles/digits.h', '{0x1.8p52 * RADIX, 0x1.8p52', '{0x1.8p52 * RADIX, 0x1.8p51'),
  bn254('a reduced value may exceed p', 'proof.bn254.fused',
    'curves/bn254/fused_tables.h', '#define TOP_LIMB_BOUND ', '#define TOP_LIMB_BOUND 1.34 * '),
  bn254('the checker allows 54 bits', 'checker',
    'proof/forms.c', 'ldexp(1, 53 + a->grain)', 'ldexp(1, 54 + a->grain)'),
  bn254('the checker forgets rounded coefficients', 'checker',
    'proof/forms.c', 'if (error != 0) f->slack', 'if (error < 0) f->slack'),

  bn254('an operand of IFMA may be negative', 'proof.bn254.ifma',
    'kernels/ifma/digits.h', 'lanes_from_table(OPERAND_BIAS, i)', 'lanes_from_table(PLUS_P, i)'),
  bn254("IFMA's reduction is off centre", 'proof.bn254.ifma',
    'kernels/ifma/reduction.h', 'LIMBS, REDUCING_START', 'LIMBS, SETTLING_START'),

  bls('the last step of a reduction leaves the top limb large', 'proof.bls12-381.narrow.fused',
    'kernels/doubles/eisenstein/fused_reduction.h', 'k == top || k == PLACES', 'k == top'),
  bls('a quotient does not allow for the carries', 'proof.bls12-381.plain',
    'kernels/doubles/eisenstein/plain_reduction.h', 'lanes_mul_rounded(estimate, over_high)',
    'lanes_mul_rounded((estimate, column), over_high)'),

  // Kernels and integers
  on('bls12-381', 'fma')('only one of three forms of zero counts', 'kernel.bls12-381.fma',
    'kernels/doubles/eisenstein/radix_change.h', 'COFACTOR, 0', '1, 0'),
  on('bn254n', 'sse2')('only half of the forms of zero count', 'kernel.bn254n.sse2',
    'curves/bn254n/plain_tables.h', 'COFACTOR 6', 'COFACTOR 3'),
  on('bn254', 'ifma')('p does not count as zero', 'kernel.bn254.ifma',
    'kernels/ifma/conversions.h', 'settle_limbs(w, a);', 'carry_in_order(w, a, LIMBS);'),
  plain('a negative value is not lifted by p', 'kernel.bn254.sse2',
    'kernels/limbs/conversions.h', '(negative & of_p)', '(negative & of_p & 0)'),
  plain('the test for zero skips the top limb', 'kernel.bn254.sse2',
    'kernels/doubles/digits.h', 'named(ZERO);\n  ROLLED(i, LIMBS)',
    'named(ZERO);\n  ROLLED(i, LIMBS - 1)'),
  plain("the caller's rounding mode stays", 'environment.bn254',
    'lanes/rounding.h', '_mm_setcsr(next);', '_mm_setcsr(next | (old & _MM_ROUND_MASK));'),
  wide('a side is loaded into one lane only', 'pair_lists.bn254',
    'batches/batches.h', '&f, 3u << 2 * side', '&f, 1u << 2 * side'),
  bn256('a sum overflows where p has no spare bit', 'kernel.bn256.mont64',
    'kernels/mont64/modular.h', 'borrow ^ overflow', 'borrow'),
  bn254('a negative sum of products is not lifted', 'kernel.bn254.mont64',
    'kernels/mont64/products.h', 'out_of_sight(P_LIFT)', 'ZERO_DIGITS'),
  bn256('a multiple of r is left unreduced', 'scalars.bn256',
    'integers/scalars.h', 'borrow = words_sub(r->word, sum,', 'borrow = 1 | words_sub(r->word, sum,'),
  bn254('the inversion stops one batch early', 'rare_cases.bn254',
    'integers/divsteps.h', '(9437 * (bits) + 4096 * BATCH)', '(9437 * (bits))'),
  bn254('0 counts as a secret key', 'rare_cases.bn254',
    'curve.c', '& (bytes_are_zero(bytes, SCALAR_BYTES) ^ 1)', ''),
  bn254('a share lacks its top coefficient', 'rare_cases.bn254',
    'integers/polynomials.h', 'while (count--) {', 'for (count -= count > 2; count--;) {'),

  bn254('a product lacks its top digit', 'scalars.bn254',
    'integers/scalars.h', '32 * SCALAR_WORDS / DIGIT_BITS;', 'SCALAR_WORDS - 1;'),
  bn254('a weight loses its sign', 'rare_cases.bn254',
    'integers/polynomials.h', 'is_negative ^= ', 'is_negative |= '),

  // Fields, groups and hashing
  bn254('both lanes of a secret sum take the first scalar', 'sums.bn254',
    'groups/msm_secret.h', 'parts[half] + k', 'parts[0] + k'),
  bls('decompression ignores g2 = 0', 'kernel.bls12-381.mont64.oracle',
    'fields/tower.h', 'g2_is_zero, g3, denominators', '0, g3, denominators'),
  bn254('a real element of Fp2 may lose its root', 'rare_cases.bn254',
    'fields/roots.h', 'duo_zero_lanes(&t), &x', '0, &x'),
  bn254('points with the same x are equal', 'groups.bn254',
    'groups/elements.h', 'lane_set equal = ALL_LANES;\n  ROLLED(k, 2)',
    'lane_set equal = ALL_LANES;\n  ROLLED(k, 1)'),
  bn254('a table of multiples is too short for the next', 'scalars.bn254',
    'groups/multiply.h', 'used > entries[j + 1] ? used : entries[j + 1]', 'used'),
  bn254('P - P in the second lane of a bucket is a doubling', 'sums.bn254',
    'groups/affine_queue.h', '(opposite & 2)', '(opposite & 0)'),
  bls('the joint test leaves out the last bit of a weight', 'rare_cases.bls12-381',
    'groups/joint_test.h', 'if (bit && taken <', 'if (taken <'),
  bls('the map has no exceptional case', 'hashing.bls12-381',
    'hashing/sswu.h', '&d, field_is_zero(f, &t), &d', '&d, 0, &d'),
  bn254('sgn0 ignores the imaginary part', 'rare_cases.bn254',
    'hashing/map.h', '(sign & words_are_zero', '(0 & words_are_zero'),

  // Encodings
  bls("EIP-2537's padding may hold anything", 'encodings.bls12-381',
    'codecs/points.h', 'start - l.padding, l.padding)', 'start - l.padding, l.padding / 2)'),
  bls('infinity may have other bits set', 'encodings.bls12-381',
    'codecs/points.h', 'is_zero ? PAIRKIT_OK : PAIRKIT_BAD_INFINITY', 'PAIRKIT_OK'),
  bls('the second point of a list skips the subgroup test', 'encodings.bls12-381',
    'codecs/points.h', 'items_of_lanes(b, member, e)', 'items_of_lanes(b, member | 2, e)'),
  bls('the last two points of a bundle have no status', 'encodings.bls12-381',
    'codecs/points.h', 'ROLLED(item, MOST_ITEMS)', 'ROLLED(item, 2)'),
  bn254('a real y has no sign', 'rare_cases.bn254',
    'codecs/points.h', 'larger &= words_are_zero(y[part].word, FIELD_WORDS)', 'larger = 0'),
  bn254('only the last coefficient of GT is in range', 'encodings.bn254',
    'codecs/gt.h', 'in_range &= ', 'in_range = '),

  bn254("arkworks' uncompressed point may have the wrong sign flag", 'encodings.bn254',
    'codecs/points.h', 'is_reversed(l) && l.coordinates == 2', 'false'),

  // Lists
  bn254('a slice of an unchecked list counts as checked', 'point_lists.bn254',
    'native/point_lists.c', 'list->is_checked', 'true'),
  bn254('a shift is not undone', 'scalar_lists.bn254',
    'native/transforms.c', 'core_scalar_invert(ratio, shift)', 'core_scalar_negate(ratio, shift)'),

  // Pairings
  bn254('a prepared infinity keeps earlier bytes', 'rare_cases.bn254',
    'pairing/steps.h', '__builtin_memset(r, 0, PREPARED_BYTES);', ''),
  bn254('a frame jumps the guard page', 'small_stacks.bn254',
    'cmake/stack_probes.cmake', 'add_compile_options(-fstack-clash-protection)', ''),
  bn254('a prepared point counts as infinity', 'pair_lists.bn254',
    'batches/sorting.h', 'prepared ? prepared->is_infinity', 'prepared ? true'),
  bls('the Miller loop accepts any point of the twist', 'rare_cases.bls12-381',
    'pairing/subgroup_test.h', 'return element_equal(G2, q, end) & ', 'return '),
  bn254('a second batch forgets the first', 'pair_lists.bn254',
    'batches/batches.h', 'o->started = true', 'o->started = false'),
  bn254('the Tate pairing keeps the usual power', 'oracle.bn254',
    'pairing/tate.h', 'if (!EXACT_EXPONENT)', 'if (EXACT_EXPONENT)'),

  // Controls of the checks in this folder
  bn254('a table is read at a secret place', 'secrets',
    'groups/multiply.h', '  /* A negation changes y,',
    'if (digits[0] > 0) element_copy(g, r, tables->entry + digits[0] - 1);\n  /* A negation changes y,'),
  bn254('r is added back in a branch', 'secrets',
    'integers/scalars.h', 'b->word, SCALAR_WORDS);\n  words_add_masked(r->word, ORDER, mask_of(borrow),',
    'b->word, SCALAR_WORDS);\n  if (borrow) words_add_masked(r->word, ORDER, UINT32_MAX,'),
  bn254('the wipe is too shallow', 'secrets',
    'native/wiping.h', 'depth * build->duo_size', 'depth * build->duo_size / 2'),
  bn254('the workspace of a secret sum is freed unwiped', 'secrets',
    'native/sums.c', ', wipe(workspace, workspace_size)', ''),
  bn254('a prepared point is freed unwiped', 'secrets',
    'native/pairings.c', 'if (prepared) wipe(', 'if (false) wipe('),
  bn254('the workspace of an MSM has no room for its cells', 'fuzz.operations',
    'groups/buckets.h', 'cells * (size_t)cell_size(g)', '0 * cells'),
  bn254('a compressed point ignores its sign', 'fuzz.decoders',
    'codecs/points.h', 'bundle_set_signs(b, y, d->larger_y,', 'bundle_set_signs(b, y, 0,'),
  bn254('a supersingular point need not have order r', 'fuzz.insecure',
    'insecure/codec.h', 'if (!is_in_subgroup(id, &read))', 'if (false)'),
  fused('the claims leave out the tangent in Fp', 'reach',
    'proof/claims.h', 'CLAIM(doubling_step(f,', 'CLAIM(doubling_step(FP2,'),
  fused('the groups call a helper of a formula', 'reach',
    'groups/elements.h', 'else point_double(field_of(g), &r->point, &a->point);',
    'else { doubling_terms t; find_doubling_terms(field_of(g), &t, &a->point, false);' +
    'finish_doubling(field_of(g), &r->point, &t); }'),
  fused('the groups compute on limbs through a cast', 'reach',
    'groups/elements.h', 'duo_negate(&r->point.y, &r->point.y);',
    'ROLLED(i, 2 * LIMBS) ((double *)&r->point.y)[i] *= 1 - 2 * (g != GT);'),
  fused('wide vectors carry once more than the proof', 'reach',
    'kernels/limbs/spread.h', 'reduce_columns(out.at, in.at);',
    'reduce_columns(out.at, in.at); out.at[0] += RADIX; out.at[1] -= 1;'),
];
