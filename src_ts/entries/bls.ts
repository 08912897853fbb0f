/** BLS signatures: the IETF draft's six ciphersuites on BLS12-381, and the same on any curve. */

import { createBls } from '../bls/schemes.js';
import type { BlsSchemes, SchemeName } from '../bls/types.js';
import type { GroupName } from '../types.js';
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
