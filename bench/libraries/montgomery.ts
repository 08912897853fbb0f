import type { Point } from 'pairkit';
import { bytesToIntegers, integersToBytes } from '../../src_ts/integers.js';
import type { Contender } from '../harness.js';
import { flatten } from './library.js';

const littleEndian = (value: bigint, length: number): Uint8Array =>
  integersToBytes([value], length).reverse();

/** It has nothing but the MSM in G1 of BLS12-381. A point is [x, y, is it infinite]. */
export async function montgomeryMsm(
  points: readonly Point[],
  scalarLists: readonly bigint[][],
): Promise<Contender<Uint8Array[]> | undefined> {
  const { msm } = await import('montgomery');
  const bases = points.map((point) => [
    ...flatten(point.toAffine()).map((coordinate) => littleEndian(coordinate, 48)),
    false,
  ]);
  const weights = scalarLists.map((list) => list.map((scalar) => littleEndian(scalar, 32)));
  return {
    library: 'montgomery',
    run: (i) => msm(weights[i], bases).result,
    normalize: ([x, y]) => [x, y].flatMap((bytes) => bytesToIntegers(bytes.toReversed(), 48)),
  };
}
