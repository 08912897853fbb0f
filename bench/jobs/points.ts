import type { GroupName } from 'pairkit';
import type { Job } from '../harness.js';
import { sampleBytes, samplePoints, sampleScalars } from '../inputs.js';
import { fromEachLibrary } from '../libraries/all.js';
import type { LibraryGroup } from '../libraries/library.js';

const INPUTS = 32;

interface Samples {
  readonly points: unknown[];
  readonly scalars: unknown[];
}

type Start = (group: LibraryGroup, samples: Samples) => ((i: number) => unknown) | undefined;

/** A job whose result is a point, once for each group. */
function inBothGroups(name: string, start: Start): Job[] {
  return (['G1', 'G2'] satisfies GroupName[]).map((groupName) => ({
    name: `${groupName} ${name}`,
    inputs: INPUTS,
    setUp: (curve) =>
      fromEachLibrary(curve, (library) => {
        const group = library[groupName];
        const run = start(group, {
          points: samplePoints(curve, groupName, INPUTS).map(group.convert),
          scalars: sampleScalars(curve, INPUTS).map(library.scalar),
        });
        return run && { run, normalize: group.coordinates };
      }),
  }));
}

export const jobs: Job[] = [
  ...inBothGroups('multiplication, variable time', ({ multiplyUnsafe }, { points, scalars }) => {
    return (i) => multiplyUnsafe(points[i], scalars[i]);
  }),
  ...inBothGroups('multiplication, secret scalar', ({ multiply }, { points, scalars }) => {
    return multiply && ((i) => multiply(points[i], scalars[i]));
  }),
  ...inBothGroups('decoding, compressed', ({ compress, decompress }, { points }) => {
    if (!compress || !decompress) return undefined;
    const encodings = points.map(compress);
    return (i) => decompress(encodings[i]);
  }),
  ...inBothGroups('hashing', ({ hash }, { points }) => {
    const messages = points.map((_, i) => sampleBytes(`message ${i}`, 32));
    return hash && ((i) => hash(messages[i]));
  }),
];
