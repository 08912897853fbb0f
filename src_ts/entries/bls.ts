/** BLS signatures: the IETF draft's six ciphersuites on BLS12-381, and the same on any curve. */

import { deriveAlongPath } from '../bls/key-tree.js';
import { createBls } from '../bls/schemes.js';
import type { BlsSchemes, SchemeName } from '../bls/types.js';
import { rawCurveOf } from '../typed/curve.js';
import type { Bytes, GroupName } from '../types.js';
import { G1 } from './bls12-381.js';

export { createBls };
export type * from '../bls/types.js';

function ciphersuites<G extends GroupName>(signatureGroup: G): BlsSchemes<'bls12-381', G> {
  const hashing = `BLS12381${signatureGroup}_XMD:SHA-256_SSWU_RO`;
  const popDST = `BLS_POP_${hashing}_POP_`;
  const create = <S extends SchemeName>(scheme: S, tag: string) =>
    createBls({ G1 }, { signatureGroup, scheme, DST: `BLS_SIG_${hashing}_${tag}_`, popDST });
  return Object.freeze({
    basic: create('basic', 'NUL'),
    aug: create('aug', 'AUG'),
    pop: create('pop', 'POP'),
  });
}

/** Keys of 48 bytes in G1 and signatures of 96 in G2, on BLS12-381. `minPk.pop` is Ethereum's. */
export const minPk = /* @__PURE__ */ ciphersuites('G2');

/** Signatures of 48 bytes in G1 and keys of 96 in G2, on BLS12-381. */
export const minSig = /* @__PURE__ */ ciphersuites('G1');

/**
 * A secret key on BLS12-381 from a wallet's seed, by EIP-2333, in constant time.
 * @param seed At least 32 secret bytes, such as the seed of a BIP-39 phrase.
 * @param path As in EIP-2334: `m`, then up to 255 indexes below 2^32. Ethereum's validator i signs
 * with `m/12381/3600/i/0/0`.
 * @throws `INVALID_ARGUMENT` for a short seed, or for a bad part of the path, which it names
 */
export function deriveKey(seed: Uint8Array, path: string): Bytes {
  return deriveAlongPath(rawCurveOf({ G1 }).engine, seed, path);
}
