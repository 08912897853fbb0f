// The proof that a contract takes: A, B and C as the pairing precompile reads them.

import { isInvalidData } from '../../errors.js';
import { integersToBytes } from '../../integers.js';
import type { RawCurve } from '../../raw/curve.js';
import { membersOf, misshapen, readInteger } from '../json.js';
import type { ProofPoints } from '../points.js';
import { PointCursor, readAffine } from './reader.js';
import type { Reader } from './reader.js';

function fromBytes({ G1, G2 }: RawCurve, bytes: Uint8Array): ProofPoints {
  const file = new PointCursor(bytes, 'big-endian', 'evm');
  const [a, b, c] = [file.point(G1, 'A'), file.point(G2, 'B'), file.point(G1, 'C')];
  file.end('the proof');
  return { a, b, c, commitments: [] };
}

const isPair = (value: unknown): value is unknown[] => Array.isArray(value) && value.length === 2;

/** A flat list, or the arguments (a, b, c) of `verifyProof`, with or without the signals. */
function wordsOf(json: unknown): unknown[] {
  const { length, 0: a, 1: b, 2: c } = membersOf(json);
  if (Array.isArray(json) && (length === 8 || length === 16)) return Array.from(json);
  if ((length === 3 || length === 4) && isPair(b) && [a, b[0], b[1], c].every(isPair)) {
    return [a, b[0], b[1], c].flatMap((pair) => Array.from(pair as unknown[]));
  }
  throw misshapen('the proof', 'eight numbers, or [a, b, c] as verifyProof takes them');
}

export const evmProof: Reader<ProofPoints> = {
  fromBytes,
  fromJson(curve, json) {
    const { G1, G2, engine } = curve;
    const words = wordsOf(json);
    // EIP-2537 spreads a coordinate over two words of 32 bytes.
    if (words.length === 16) {
      const integers = words.map((word, i) => readInteger(word, 2n ** 256n, `word ${i}`));
      return fromBytes(curve, integersToBytes(integers, 32));
    }
    const withB = (x: unknown[], y: unknown[]): ProofPoints => ({
      a: readAffine(G1, words.slice(0, 2), 'A'),
      b: readAffine(G2, [x, y], 'B'),
      c: readAffine(G1, words.slice(6), 'C'),
      commitments: [],
    });
    try {
      return withB([words[3], words[2]], [words[5], words[4]]);
    } catch (error) {
      // On BLS12-381, snarkjs's calldata has the imaginary parts first, and EIP-2537 the real ones.
      if (engine.params.name === 'bn254' || !isInvalidData(error)) throw error;
      return withB(words.slice(2, 4), words.slice(4, 6));
    }
  },
};
