import { deriveKeyFromEntropy } from '@chainsafe/bls-keygen';
import { deriveKey } from 'pairkit/bls';
import type { Job } from '../harness.js';
import { sampleBytes } from '../inputs.js';

const seed = sampleBytes('seed', 64);
const pathOf = (validator: number): string => `m/12381/3600/${validator}/0/0`;

export const jobs: Job[] = [
  {
    name: 'BLS deriveKey',
    curves: ['bls12-381'],
    inputs: 4,
    setUp: async () => [
      { library: 'pairkit', run: (i) => deriveKey(seed, pathOf(i)) },
      { library: 'bls-keygen', run: (i) => deriveKeyFromEntropy(seed, pathOf(i)) },
    ],
  },
];
