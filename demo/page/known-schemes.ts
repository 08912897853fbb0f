// The schemes under which a pasted signature can be checked.

import { sha256 } from '@noble/hashes/sha2.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import type { Curve, GroupName, HashFunction, PointFormat } from 'pairkit';
import { createBls, minPk, minSig } from 'pairkit/bls';
import type { Bls } from 'pairkit/bls';
import * as bls12381 from 'pairkit/bls12-381';
import * as bn254 from 'pairkit/bn254';
import { createSession } from './session.js';

export interface KnownScheme {
  readonly title: string;
  readonly bls: Bls;
  readonly curve: Curve;
  readonly signatureGroup: GroupName;
  readonly format: PointFormat;
  /** What turns a drand round into a message. */
  readonly hash: HashFunction;
}

const usual = {
  curve: bls12381,
  signatureGroup: 'G1',
  format: 'compressed',
  hash: sha256,
} as const;
const evmnet = { signatureGroup: 'G1', format: 'uncompressed', hash: keccak_256 } as const;
const EVMNET_TAG = 'BLS_SIG_BN254G1_XMD:KECCAK-256_SVDW_RO_NUL_';

/** The built-in beacon's scheme comes first. `curves` adds the page's own scheme on each. */
export function listKnownSchemes(curves: readonly Curve[]): KnownScheme[] {
  return [
    { ...usual, title: 'drand quicknet (minSig.basic)', bls: minSig.basic },
    { ...usual, title: 'Ethereum (minPk.pop)', bls: minPk.pop, signatureGroup: 'G2' },
    { ...usual, title: 'Filecoin (minPk.basic)', bls: minPk.basic, signatureGroup: 'G2' },
    { ...usual, title: 'Chia (minPk.aug)', bls: minPk.aug, signatureGroup: 'G2' },
    { ...usual, title: 'minSig.aug', bls: minSig.aug },
    {
      ...evmnet,
      title: 'drand evmnet (bn254)',
      bls: createBls(bn254, { ...evmnet, scheme: 'basic', DST: EVMNET_TAG }),
      curve: bn254,
    },
    ...curves.map((curve) => ({ ...usual, ...createSession(curve) })),
  ];
}
