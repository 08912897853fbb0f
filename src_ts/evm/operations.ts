// What the precompiles of both curves do, from bytes to bytes. No stored value leaves this file,
// so a point outside the subgroup can never become a typed point.

import { MAX_PAIRS, MAX_POINTS } from '../checks.js';
import { PairkitError } from '../errors.js';
import { bytesToIntegers } from '../integers.js';
import { decodeList, encode, encodedSize } from '../raw/codec.js';
import type { RawCurve } from '../raw/curve.js';
import type { RawGroup } from '../raw/group.js';
import { fieldDegree, mapFieldElement } from '../raw/hashing.js';
import { pairingCheck } from '../raw/pairing.js';
import type { Bytes } from '../types.js';
import { readFields, readPairs } from './input.js';

/** The length of an EVM word, and so of a scalar. On both curves it is also r's. */
const WORD_BYTES = 32;

const IN_SUBGROUP = { formats: ['evm'] } as const;
const ON_CURVE = { formats: ['evm'], skipSubgroupCheck: true } as const;

const pointSize = (group: RawGroup): number => encodedSize(group, 'evm');

/** Two points of the curve to their sum. */
export function add(group: RawGroup, input: unknown): Bytes {
  const [a, b] = decodeList(group, readFields(input, 2, pointSize(group)), ON_CURVE);
  return encode(group, group.add(a, b), 'evm');
}

/** Pairs of a point and a scalar to the sum of their multiples. */
export function msm(group: RawGroup, input: unknown): Bytes {
  const [points, scalars] = readPairs(input, [pointSize(group), WORD_BYTES], MAX_POINTS);
  return encode(group, group.msmVartime(decodeList(group, points, IN_SUBGROUP), scalars), 'evm');
}

/** Pairs of a G1 and a G2 point to the word 1 if the product of their pairings is 1, else 0. */
export function pairing(curve: RawCurve, input: unknown): Bytes {
  const { G1, G2 } = curve;
  const [firsts, seconds] = readPairs(input, [pointSize(G1), pointSize(G2)], MAX_PAIRS);
  const g1s = decodeList(G1, firsts, IN_SUBGROUP);
  const pairs = decodeList(G2, seconds, IN_SUBGROUP).map((g2, i) => ({ g1: g1s[i], g2 }));
  const word = new Uint8Array(WORD_BYTES);
  word[WORD_BYTES - 1] = Number(pairingCheck(curve, pairs));
  return word;
}

/** A field element, written like a coordinate, to its image in the group. */
export function map(group: RawGroup, input: unknown): Bytes {
  const degree = fieldDegree(group);
  const size = pointSize(group) / (2 * degree);
  const coefficients = readFields(input, degree, size).flatMap((field) =>
    bytesToIntegers(field, size),
  );
  // This also refuses padding that is not zero.
  if (coefficients.some((coefficient) => coefficient >= group.engine.params.p)) {
    throw new PairkitError('INVALID_ENCODING', 'input: a field element is not below p');
  }
  return encode(group, mapFieldElement(group, coefficients), 'evm');
}
