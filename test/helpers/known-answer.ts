// One pairing on BLS12-381 for tests that run the package somewhere else, and noble's value of it.

import { bls12_381 as noble } from '@noble/curves/bls12-381.js';
import { toHex } from './data.js';

/** An expression that needs G1, G2 and pairing in scope. */
export const KNOWN_PAIRING = 'pairing(G1.BASE.multiply(5n), G2.BASE.multiply(7n)).toHex()';

const [P, Q] = [noble.G1.Point.BASE.multiplyUnsafe(5n), noble.G2.Point.BASE.multiplyUnsafe(7n)];
export const KNOWN_ANSWER = toHex(noble.fields.Fp12.toBytes(noble.pairing(P, Q)));
