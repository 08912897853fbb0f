// The first call of KZG and of BBS. Its fresh process chooses a backend, whatever `--backend` says.

import { runFresh } from '../fresh-process.js';
import type { Timed } from '../fresh-process.js';
import type { Contender, Job } from '../harness.js';
import { BLOB_LOADERS } from '../libraries/blobs.js';
import { BBS_LOADERS } from '../libraries/credentials.js';
import * as bbs from './bbs.js';
import * as kzg from './kzg.js';

const common = { curves: ['bls12-381'], inputs: 1 };

function contender<T>(
  library: string,
  program: string,
  input: unknown,
  normalize: (result: T) => unknown,
): Contender<Timed> {
  return {
    library,
    run: () => runFresh(library, program, input),
    normalize: ([result]) => normalize(result as T),
    figure: ([, time]) => time,
  };
}

/** From the import to the end of the call. */
function kzgJob(name: string, method: kzg.Method): Job {
  const program = (load: unknown): string => `async ([blob, hexBlob]) => {
    const { bytes, hex } = await (${load})(${method === kzg.PROVE_CELLS});
    const result = bytes ? bytes.${method[0]}(blob) : hex.${method[1]}(hexBlob);
    return result.proofs ? [result.cells, result.proofs] : result;
  }`;
  async function setUp(): Promise<Contender[]> {
    const blob = kzg.sampleBlob('blob');
    return Object.entries(BLOB_LOADERS).map(([library, load]) =>
      contender(library, program(load), [blob, kzg.toHex(blob)], kzg.toHex),
    );
  }
  return { ...common, name: `KZG first ${name}`, slow: true, setUp };
}

/** pairing-crypto compiles its module on import, and pairkit in its first call. */
function bbsJob(method: bbs.Method, size: number, start: 'first' | 'import and'): Job {
  async function enter([library, load]: [
    string,
    (typeof BBS_LOADERS)[string],
  ]): Promise<Contender> {
    const program = `async (input, restartClock) => {
      const library = await (${load})();
      ${start === 'first' ? 'restartClock();' : ''}
      return library.${method}(input);
    }`;
    return contender(library, program, await bbs.sampleInput(await load(), size, 0), bbs.normalize);
  }
  const setUp = () => Promise.all(Object.entries(BBS_LOADERS).map(enter));
  return { ...common, name: `BBS ${start} ${method} of ${size}`, setUp };
}

export const jobs: Job[] = [
  ...[10, 100].flatMap((size) => bbs.METHODS.map((method) => bbsJob(method, size, 'first'))),
  ...[10, 100].map((size) => bbsJob('proofVerify', size, 'import and')),
  kzgJob('commitment', kzg.COMMIT),
  kzgJob('cell proofs', kzg.PROVE_CELLS),
];
