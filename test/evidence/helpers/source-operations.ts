// The secret operations of the library's source, around a module of the test's choice.

import { SHA_256, SHAKE_256 } from '../../../src_ts/bbs/ciphersuites.js';
import { createBbs } from '../../../src_ts/bbs/scheme.js';
import { deriveAlongPath } from '../../../src_ts/bls/key-tree.js';
import { createBls } from '../../../src_ts/bls/schemes.js';
import { rawCurveOf } from '../../../src_ts/typed/curve.js';
import { protocolOperations, secretOperations } from './secret-operations.js';

export const protocolsOn = (curve) => ({
  bbsSha256: createBbs(curve, SHA_256),
  bbsShake256: createBbs(curve, SHAKE_256),
  deriveKey: (seed, path) => deriveAlongPath(rawCurveOf(curve).engine, seed, path),
});

export const operationsOn = (curve) => [
  ...secretOperations(curve, createBls),
  ...protocolOperations(curve, protocolsOn(curve)),
];
