/** The BN curve with u = 2^158 - 2^128 - 2^68 + 1, estimated at 157 bits of security. */

import modules from 'wasm:bn638';
import { params as definition } from '../params/bn638.js';
import { defineCurve } from '../typed/curve.js';
import type * as shared from './index.js';

// prettier-ignore
export const {
  G1, G2, GT, Fr, MillerProduct, params, ready, backend,
  pairing, pairingProduct, pairingCheck, pairingEach, millerLoop, tatePairing,
} = defineCurve(definition, modules);

export type G1 = shared.G1Point<'bn638'>;
export type G2 = shared.G2Point<'bn638'>;
export type GT = shared.GTElement<'bn638'>;
export type MillerProduct = shared.MillerProduct<'bn638'>;
