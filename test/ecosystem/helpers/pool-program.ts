// The program with a pool that every runtime and bundler gets.

import { signedZeros } from './program.js';

const IMPORTS = {
  createPool: 'pairkit/workers',
  minPk: 'pairkit/bls',
  'G1, G2': 'pairkit/bls12-381',
  'FrList, G1List': 'pairkit/bls12-381/lists',
  verifyBlobKzgProofBatch: 'pairkit/kzg',
};

// The long job is ended by its signal, and so are its threads.
const CHECK = `async function check(options) {
  try {
    const pool = createPool({ workers: 2, ...options });
    const [signature, message, publicKey] = [${signedZeros(3)}];
    const [good, bad] = [message, Uint8Array.of(1)].map((message) => ({ signature, message, publicKey }));
    const batches = [[good, good], [good, bad]].map((items) => pool.verifyBatch(minPk.basic, items));
    const answers = await Promise.all(batches);

    const controller = new AbortController();
    const pairs = Array(200000).fill({ g1: G1.BASE, g2: G2.BASE });
    const long = pool.pairingCheck({ G1 }, pairs, { signal: controller.signal });
    setTimeout(() => controller.abort(), 20);
    const stopped = await long.catch((error) => error.name);

    const sum = await pool.msm(G1List.from([G1.BASE, G1.BASE.double()]), FrList.from([3n, 4n]));
    const zero = [G1.ZERO.toBytes()];
    const blobs = await Promise.all([0, 1].map((byte) =>
      pool.verifyBlobKzgProofBatch({ verifyBlobKzgProofBatch }, [new Uint8Array(131072).fill(byte)], zero, zero)));
    return JSON.stringify({ answers, stopped, sum: sum.equals(G1.BASE.multiply(11n)), blobs });
  } catch (error) {
    return JSON.stringify({ code: error.code, message: error.message });
  }
}`;

const programWith = (write) => `${Object.entries(IMPORTS).map(write).join('\n')}\n${CHECK}`;

/** Source text that defines `check(poolOptions)`, which gives a promise of the outcome as JSON. */
export const POOL_WITH_IMPORT = programWith(
  ([names, path]) => `import { ${names} } from '${path}';`,
);
export const POOL_WITH_REQUIRE = programWith(
  ([names, path]) => `const { ${names} } = require('${path}');`,
);

export const POOL_SUCCESS = {
  answers: [true, false],
  stopped: 'AbortError',
  sum: true,
  blobs: [true, false],
};
