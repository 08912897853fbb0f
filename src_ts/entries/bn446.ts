/** The BN curve with u = 2^110 + 2^36 + 1, estimated at 132 bits of security. */

import modules from 'wasm:bn446';
import { params as definition } from '../params/bn446.js';
import { defineCurve } from '../typed/curve.js';
import type * as shared from './index.js';

// prettier-ignore
export const {
  G1, G2, GT, Fr, MillerProduct, params, ready, backend,
  pairing, pairingProduct, pairingCheck, pairingEach, millerLoop, tatePairing,
} = defineCurve(definition, modules);

export type G1 = shared.G1Point<'bn446'>;
export type G2 = shared.G2Point<'bn446'>;
export type GT = shared.GTElement<'bn446'>;
export type MillerProduct = shared.MillerProduct<'bn446'>;
