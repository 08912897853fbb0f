// The program that every runtime and bundler gets. Its inputs are made by noble.

import { bls12_381 } from '@noble/curves/bls12-381.js';
import { bn254 } from '@noble/curves/bn254.js';
import { expect } from 'vitest';
import { concat, toBigEndian } from '../../helpers/data.js';

const bls = bls12_381.longSignatures;
const secretKey = toBigEndian(12345n, 32);
const literal = (bytes) => `Uint8Array.of(${bytes.join()})`;

/** The arguments of `minPk.basic.verify`, for a message of `length` zeros. */
export function signedZeros(length) {
  const signature = bls.sign(bls.hash(new Uint8Array(length)), secretKey).toBytes();
  const publicKey = bls.getPublicKey(secretKey).toBytes();
  return `${literal(signature)}, new Uint8Array(${length}), ${literal(publicKey)}`;
}

function pair(a, b) {
  const g1 = bn254.G1.Point.BASE.multiply(a).toAffine();
  const { x, y } = bn254.G2.Point.BASE.multiply(b).toAffine();
  return concat(...[g1.x, g1.y, x.c1, x.c0, y.c1, y.c0].map((value) => toBigEndian(value, 32)));
}
const cancellingPairs = concat(pair(5n, 7n), pair(bn254.fields.Fr.ORDER - 35n, 1n));

const ENTRY_POINTS = {
  minPk: 'pairkit/bls',
  backend: 'pairkit/bls12-381',
  bn254: 'pairkit/evm',
  'blobToKzgCommitment, computeBlobKzgProof, verifyBlobKzgProof': 'pairkit/kzg',
};
const eachEntryPoint = (write) => Object.entries(ENTRY_POINTS).map(write).join('\n');

// It uses two curves in turn, and repeats itself until an optimising compiler has taken over.
const CHECK = `function check() {
  try {
    const [signature, message, publicKey] = [${signedZeros(3)}];
    const answers = new Set();
    for (let i = 0; i < 100; i++) {
      answers.add(JSON.stringify({
        valid: minPk.basic.verify(signature, message, publicKey),
        forged: minPk.basic.verify(signature, Uint8Array.of(i), publicKey),
        ecPairing: bn254.pairing(${literal(cancellingPairs)})[31],
      }));
    }
    const blob = new Uint8Array(131072).map((_, i) => (i % 32) * (i % 251));
    const commitment = blobToKzgCommitment(blob);
    const proof = computeBlobKzgProof(blob, commitment);
    return JSON.stringify({
      answers: Array.from(answers, (answer) => JSON.parse(answer)),
      long: minPk.basic.verify(${signedZeros(2 ** 20)}),
      batch: minPk.basic.verifyBatch(Array(2).fill({ signature, message, publicKey })),
      blobs: [blob, new Uint8Array(131072)].map((data) => verifyBlobKzgProof(data, commitment, proof)),
      backend: backend(),
    });
  } catch (error) {
    return JSON.stringify({ code: error.code, message: error.message });
  }
}`;

/** Source text that defines `check()`, which gives the outcome as JSON. */
export const WITH_IMPORT = `${eachEntryPoint(([name, path]) => `import { ${name} } from '${path}';`)}
${CHECK}`;
export const WITH_REQUIRE = `${eachEntryPoint(([name, path]) => `const { ${name} } = require('${path}');`)}
${CHECK}`;

/** The right outcome. Which backend an engine gets depends on its version and on the CPU. */
export const SUCCESS = {
  answers: [{ valid: true, forged: false, ecPairing: 1 }],
  long: true,
  batch: true,
  blobs: [true, false],
  backend: expect.stringMatching(/^(relaxed-simd|simd128)$/),
};

/** The outcome where WebAssembly with SIMD cannot run. */
export const UNAVAILABLE = {
  code: 'WASM_UNAVAILABLE',
  message: expect.stringContaining('wasm-unsafe-eval'),
};
