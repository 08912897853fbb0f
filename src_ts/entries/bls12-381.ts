/** BLS12-381, the curve of Ethereum's consensus layer, Zcash, Filecoin and drand. */

import modules from 'wasm:bls12-381';
import { params as definition } from '../params/bls12-381.js';
import { defineCurve } from '../typed/curve.js';
import type * as shared from './index.js';

// prettier-ignore
export const {
  G1, G2, GT, Fr, MillerProduct, params, ready, backend,
  pairing, pairingProduct, pairingCheck, pairingEach, millerLoop, tatePairing,
} = defineCurve(definition, modules);

export type G1 = shared.G1Point<'bls12-381'>;
export type G2 = shared.G2Point<'bls12-381'>;
export type GT = shared.GTElement<'bls12-381'>;
export type MillerProduct = shared.MillerProduct<'bls12-381'>;
