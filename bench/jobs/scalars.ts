import type { Job } from '../harness.js';
import { sampleScalars } from '../inputs.js';
import { fromEachLibrary } from '../libraries/all.js';

const INPUTS = 16;

export const jobs: Job[] = (['add', 'sub', 'neg', 'mul', 'inv'] as const).map((operation) => ({
  name: `Fr.${operation}`,
  inputs: INPUTS,
  setUp: (curve) =>
    fromEachLibrary(curve, ({ Fr, scalar }) => {
      const values = sampleScalars(curve, INPUTS).map(scalar);
      return Fr && { run: (i) => Fr[operation](values[i], values[i ^ 1]), normalize: Fr.toBigint };
    }),
}));
