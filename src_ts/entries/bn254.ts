/** Ethereum's alt_bn128, which snarkjs calls bn128 and mcl calls BN_SNARK1. */

import modules from 'wasm:bn254';
import { params as definition } from '../params/bn254.js';
import { defineCurve } from '../typed/curve.js';
import type * as shared from './index.js';

// prettier-ignore
export const {
  G1, G2, GT, Fr, MillerProduct, params, ready, backend,
  pairing, pairingProduct, pairingCheck, pairingEach, millerLoop, tatePairing,
} = defineCurve(definition, modules);

export type G1 = shared.G1Point<'bn254'>;
export type G2 = shared.G2Point<'bn254'>;
export type GT = shared.GTElement<'bn254'>;
export type MillerProduct = shared.MillerProduct<'bn254'>;
