/** The curve of Naehrig, Niederhagen and Schwabe, and of Go's bn256 packages. */

import modules from 'wasm:bn256';
import { params as definition } from '../params/bn256.js';
import { defineCurve } from '../typed/curve.js';
import type * as shared from './index.js';

// prettier-ignore
export const {
  G1, G2, GT, Fr, MillerProduct, params, ready, backend,
  pairing, pairingProduct, pairingCheck, pairingEach, millerLoop, tatePairing,
} = defineCurve(definition, modules);

export type G1 = shared.G1Point<'bn256'>;
export type G2 = shared.G2Point<'bn256'>;
export type GT = shared.GTElement<'bn256'>;
export type MillerProduct = shared.MillerProduct<'bn256'>;
