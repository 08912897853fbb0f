// Inputs that look random and are the same in every run.

import { shake256 } from '@noble/hashes/sha3.js';
import { concatBytes } from '@noble/hashes/utils.js';
import type { Curve, GroupName, Point } from 'pairkit';
import { bytesToIntegers } from '../src_ts/integers.js';

export function sampleBytes(label: string, length: number): Uint8Array {
  return shake256(new TextEncoder().encode(label), { dkLen: length });
}

export function sampleScalars({ params }: Curve, count: number, label = 'scalar'): bigint[] {
  return Array.from({ length: count }, (_, i) => {
    const [wide] = bytesToIntegers(sampleBytes(`${label} ${i}`, 128), 128);
    return wide % params.r;
  });
}

/** Made from their coordinates, as the peers' copies are. */
export function samplePoints(curve: Curve, groupName: GroupName, count: number): Point[] {
  const group = curve[groupName];
  return sampleScalars(curve, count, groupName).map((scalar) =>
    group.fromBytes(group.BASE.multiplyUnsafe(scalar).toBytes('uncompressed')),
  );
}

/** As `samplePoints`, for long lists: a random walk takes one addition for each point. */
export function sampleManyPoints(curve: Curve, groupName: GroupName, count: number): Point[] {
  if (count <= 256) return samplePoints(curve, groupName, count);
  const steps = samplePoints(curve, groupName, 256);
  let point = curve[groupName].BASE as Point;
  const encodings = Array.from(sampleBytes('walk', count), (choice) => {
    point = point.add(steps[choice]);
    return point.toBytes('uncompressed');
  });
  return curve[groupName].fromBytesMany(encodings);
}

/** One input is enough for a long list, whose items differ anyway. */
export const inputsForLists = (size: number): number => (size < 100 ? 4 : 1);

/** The lists of `size` consecutive items that start at 0, 1 and so on. */
export function windows<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: items.length - size + 1 }, (_, i) => items.slice(i, i + size));
}

/** In two steps, since a call takes only so many arguments. */
export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const rows: Uint8Array[] = [];
  for (let i = 0; i < parts.length; i += 1024) rows.push(concatBytes(...parts.slice(i, i + 1024)));
  return concatBytes(...rows);
}
