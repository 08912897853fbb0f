// Inputs that look random and are the same in every run.

import { createHash } from 'node:crypto';
import type { Curve, GroupName, Point } from 'pairkit';

export function sampleBytes(label: string, length: number): Uint8Array {
  return new Uint8Array(createHash('shake256', { outputLength: length }).update(label).digest());
}

export function sampleScalars({ params }: Curve, count: number, label = 'scalar'): bigint[] {
  return Array.from({ length: count }, (_, i) => {
    const hex = Buffer.from(sampleBytes(`${label} ${i}`, 128)).toString('hex');
    return BigInt(`0x${hex}`) % params.r;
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
  const steps = samplePoints(curve, groupName, 256);
  let point = curve[groupName].BASE as Point;
  const encodings = Array.from(sampleBytes('walk', count), (choice) => {
    point = point.add(steps[choice]);
    return point.toBytes('uncompressed');
  });
  return curve[groupName].fromBytesMany(encodings);
}
