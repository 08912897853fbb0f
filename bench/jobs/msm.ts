import type { GroupName } from 'pairkit';
import type { Job, ListJob } from '../harness.js';
import { sampleManyPoints, sampleScalars } from '../inputs.js';
import { fromEachLibrary } from '../libraries/all.js';
import { montgomeryMsm } from '../libraries/montgomery.js';

function job(groupName: GroupName, size: number, label = `${size}`): Job {
  const inputs = size > 2 ** 12 ? 1 : 2;
  return {
    name: `${groupName} MSM of ${label}`,
    inputs,
    async setUp(curve) {
      const points = sampleManyPoints(curve, groupName, size);
      const scalarLists = Array.from({ length: inputs }, (_, i) =>
        sampleScalars(curve, points.length, `list ${i}`),
      );
      const contenders = await fromEachLibrary(
        curve,
        (library) => {
          const { msm, convert, coordinates } = library[groupName];
          if (!msm) return undefined;
          const bases = points.map(convert);
          const calls = scalarLists.map((scalars) => msm(bases, scalars.map(library.scalar)));
          return { run: (i) => calls[i](), normalize: coordinates };
        },
        size / 10,
      );
      if (groupName === 'G1' && curve.params.name === 'bls12-381' && size >= 2 ** 8) {
        const montgomery = await montgomeryMsm(points, scalarLists);
        if (montgomery) contenders.push(montgomery);
      }
      return contenders;
    },
  };
}

export const jobs = (['G1', 'G2'] as const).flatMap((groupName): (Job | ListJob)[] => [
  ...[8, 12, 16].map((power) => ({
    ...job(groupName, 2 ** power, `2^${power}`),
    curves: ['bls12-381', 'bn254'],
    slow: power > 12,
  })),
  (size) => job(groupName, size),
]);
