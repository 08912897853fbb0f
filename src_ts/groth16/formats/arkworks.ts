// ark-groth16's `VerifyingKey` and `Proof`, from `serialize_compressed` or `serialize_uncompressed`.

import { MAX_POINTS } from '../../checks.js';
import { encodedSize } from '../../raw/codec.js';
import type { RawCurve } from '../../raw/curve.js';
import { Cursor } from '../cursor.js';
import { misshapen } from '../json.js';
import type { KeyPoints, ProofPoints } from '../points.js';
import { PointCursor } from './reader.js';
import type { Reader } from './reader.js';

const FORMATS = ['arkworks', 'arkworks-uncompressed'] as const;

/** No flag tells the two encodings apart, but only one fits the length. */
function open(
  { G1, G2 }: RawCurve,
  bytes: Uint8Array,
  lengthFor: (sizeInG1: number, sizeInG2: number) => number | undefined,
): PointCursor {
  const format = FORMATS.find(
    (candidate) =>
      lengthFor(encodedSize(G1, candidate), encodedSize(G2, candidate)) === bytes.length,
  );
  if (!format)
    throw misshapen(`${bytes.length} bytes`, 'the length of its compressed or uncompressed points');
  return new PointCursor(bytes, 'little-endian', format);
}

export const arkworksKey: Reader<KeyPoints> = {
  fromBytes(curve, bytes) {
    const { G1, G2 } = curve;
    const file = open(curve, bytes, (sizeInG1, sizeInG2) => {
      const countAt = sizeInG1 + 3 * sizeInG2;
      if (bytes.length < countAt + 8) return undefined;
      const count = new Cursor(bytes.subarray(countAt), 'little-endian').count(8, 'gamma_abc_g1');
      return countAt + 8 + count * sizeInG1;
    });
    return {
      alpha: file.point(G1, 'alpha_g1'),
      beta: file.point(G2, 'beta_g2'),
      gamma: file.point(G2, 'gamma_g2'),
      delta: file.point(G2, 'delta_g2'),
      terms: file.points(G1, file.count(8, 'gamma_abc_g1'), MAX_POINTS, 'gamma_abc_g1'),
      commitments: [],
    };
  },
};

export const arkworksProof: Reader<ProofPoints> = {
  fromBytes(curve, bytes) {
    const { G1, G2 } = curve;
    const file = open(curve, bytes, (sizeInG1, sizeInG2) => 2 * sizeInG1 + sizeInG2);
    return {
      a: file.point(G1, 'a'),
      b: file.point(G2, 'b'),
      c: file.point(G1, 'c'),
      commitments: [],
    };
  },
};
