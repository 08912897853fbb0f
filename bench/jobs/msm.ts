import type { GroupName } from 'pairkit';
import type { Job } from '../harness.js';
import { sampleManyPoints, sampleScalars } from '../inputs.js';
import { fromEachLibrary } from '../libraries/all.js';
import { montgomeryMsm } from '../libraries/montgomery.js';

const INPUTS = 2;

function job(groupName: GroupName, power: number): Job {
  return {
    name: `${groupName} MSM of 2^${power}`,
    curves: ['bls12-381', 'bn254'],
    inputs: INPUTS,
    async setUp(curve) {
      const points = sampleManyPoints(curve, groupName, 2 ** power);
      const scalarLists = Array.from({ length: INPUTS }, (_, i) =>
        sampleScalars(curve, points.length, `list ${i}`),
      );
      const contenders = await fromEachLibrary(curve, (library) => {
        const { msm, convert, coordinates } = library[groupName];
        if (!msm) return undefined;
        const bases = points.map(convert);
        const calls = scalarLists.map((scalars) => msm(bases, scalars.map(library.scalar)));
        return { run: (i) => calls[i](), normalize: coordinates };
      });
      if (groupName === 'G1' && curve.params.name === 'bls12-381') {
        contenders.push(await montgomeryMsm(points, scalarLists));
      }
      return contenders;
    },
  };
}

export const jobs: Job[] = (['G1', 'G2'] as const).flatMap((groupName) =>
  [8, 12, 16].map((power) => job(groupName, power)),
);
