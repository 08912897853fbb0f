/** Ethereum's elliptic-curve precompiles, from bytes to bytes. */

import { createBlsPrecompiles } from '../evm/bls12-381.js';
import type { BlsPrecompiles } from '../evm/bls12-381.js';
import { createBn254Precompiles } from '../evm/bn254.js';
import type { Bn254Precompiles } from '../evm/bn254.js';
import { G1 as blsG1 } from './bls12-381.js';
import { G1 as bn254G1 } from './bn254.js';

export type { BlsPrecompiles, Bn254Precompiles };

// The calls are marked pure, so that a bundler drops the curve of the object that is not used.

/** EIP-196 and EIP-197: the `bn254` option of `@ethereumjs/evm`. */
export const bn254: Bn254Precompiles = /* @__PURE__ */ createBn254Precompiles(bn254G1);

/** EIP-2537: the `bls` option of `@ethereumjs/evm`. */
export const bls: BlsPrecompiles = /* @__PURE__ */ createBlsPrecompiles(blsG1);
