// The draft's two ciphersuites, which differ only in how they hash.

import { sha256 } from '@noble/hashes/sha2.js';
import { shake256 } from '@noble/hashes/sha3.js';
import { SHA_256_GENERATORS, SHAKE_256_GENERATORS } from './first-generators.js';
import type { Ciphersuite } from './suite.js';

export const SHA_256: Ciphersuite = {
  id: 'BBS_BLS12381G1_XMD:SHA-256_SSWU_RO_',
  hashing: { hash: sha256 },
  table: SHA_256_GENERATORS,
};

export const SHAKE_256: Ciphersuite = {
  id: 'BBS_BLS12381G1_XOF:SHAKE-256_SSWU_RO_',
  hashing: { hash: shake256, expand: 'xof' },
  table: SHAKE_256_GENERATORS,
};
