/** The curve with u = -(2^62 + 2^55 + 1), which mcl calls BN254. It is not Ethereum's. */

import modules from 'wasm:bn254n';
import { params as definition } from '../params/bn254n.js';
import { defineCurve } from '../typed/curve.js';
import type * as shared from './index.js';

// prettier-ignore
export const {
  G1, G2, GT, Fr, MillerProduct, params, ready, backend,
  pairing, pairingProduct, pairingCheck, pairingEach, millerLoop, tatePairing,
} = defineCurve(definition, modules);

export type G1 = shared.G1Point<'bn254n'>;
export type G2 = shared.G2Point<'bn254n'>;
export type GT = shared.GTElement<'bn254n'>;
export type MillerProduct = shared.MillerProduct<'bn254n'>;
