// The public prover: a loaded key, and the steps of one proof.

import { checkBytes, checkObject, wrongType } from '../checks.js';
import { readSnarkjsKey, writeKey } from '../groth16/formats/snarkjs.js';
import { prepareKey } from '../groth16/key.js';
import type { PreparedKey } from '../groth16/key.js';
import { bytesToIntegers } from '../integers.js';
import { encode } from '../raw/codec.js';
import type { RawCurve } from '../raw/curve.js';
import { rawCurveOf } from '../typed/curve.js';
import { finishProof } from './finish.js';
import { runInTurn } from './in-turn.js';
import type { Lists } from './lists.js';
import { withSecretLists } from './secrets.js';
import { blaming } from './sections.js';
import type { ProveOptions, Prover } from './types.js';
import { readWitness } from './witness.js';
import { readZkey } from './zkey.js';
import type { ProvingKey } from './zkey.js';

/** What a pool needs to run the same tasks side by side. */
export interface ProverParts {
  readonly lists: Lists;
  readonly key: ProvingKey;
  readonly verifier: PreparedKey;
}

export const partsOfProvers = new WeakMap<object, ProverParts>();

export function checkOnProgress(options: unknown): ProveOptions['onProgress'] {
  const { onProgress } = checkObject(options, 'options');
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw wrongType('onProgress', 'function', onProgress);
  }
  return onProgress as ProveOptions['onProgress'];
}

/** e(alpha, beta) as snarkjs nests its coefficients: Fp12 over Fp6 over Fp2. */
function writeAlphaBeta({ GT, engine }: RawCurve, value: Uint8Array): string[][][] {
  const numerals = bytesToIntegers(encode(GT, value, 'tower'), engine.fieldSize).map(String);
  return [0, 6].map((half) => [0, 2, 4].map((at) => numerals.slice(half + at, half + at + 2)));
}

export function loadProver(lists: Lists, zkey: unknown): Prover {
  const bytes = checkBytes(zkey, 'zkey');
  const key = blaming('zkey', () => readZkey(lists, bytes));
  const raw = rawCurveOf(lists.curve);
  // A forgeable key is for its verifier to refuse: proving with one harms no one.
  const points = readSnarkjsKey(raw, {
    vk_alpha_1: key.alpha,
    vk_beta_2: key.beta,
    vk_gamma_2: key.gamma,
    vk_delta_2: key.delta,
    IC: key.terms,
  });
  const verifier = prepareKey(raw, points);

  const prover = Object.freeze<Prover>({
    verificationKey: {
      ...writeKey(raw, points),
      vk_alphabeta_12: writeAlphaBeta(raw, verifier.alphaBeta),
    },
    prove(witness, options = {}) {
      const onProgress = checkOnProgress(options);
      const result = withSecretLists((secret) => {
        const wires = readWitness(lists, witness, key.wireCount, secret);
        const sums = runInTurn(lists, key, wires, onProgress);
        sums.forEach(secret);
        return finishProof(lists.curve, key, verifier, wires, sums);
      });
      onProgress?.(1);
      return result;
    },
  });
  partsOfProvers.set(prover, { lists, key, verifier });
  return prover;
}
