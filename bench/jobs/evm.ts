import { bytesToHex } from '@noble/hashes/utils.js';
import type { Curve } from 'pairkit';
import { bn254 } from 'pairkit/evm';
import { integersToBytes } from '../../src_ts/integers.js';
import type { Job } from '../harness.js';
import { joinBytes, samplePoints, sampleScalars } from '../inputs.js';

const INPUTS = 8;

/** Started once: after a second start it writes its input to the first one's memory. */
let rustbn: Record<string, (hex: string) => string>;

/** Each library gets the input as it takes it: pairkit as bytes, and rustbn-wasm as hex. */
function job(
  name: string,
  precompile: keyof typeof bn254,
  makeInput: (curve: Curve, i: number) => Uint8Array[],
): Job {
  return {
    name,
    curves: ['bn254'],
    inputs: INPUTS,
    async setUp(curve) {
      const inputs = Array.from({ length: INPUTS }, (_, i) => joinBytes(makeInput(curve, i)));
      const texts = inputs.map(bytesToHex);
      rustbn ??= await (await import('rustbn-wasm')).initRustBN();
      return [
        {
          library: 'pairkit',
          run: (i) => bn254[precompile](inputs[i]),
          normalize: (bytes: Uint8Array) => `0x${bytesToHex(bytes)}`,
        },
        { library: 'rustbn-wasm', run: (i) => rustbn[`ec_${precompile}`](texts[i]) },
      ];
    },
  };
}

const g1sFrom = (curve: Curve, start: number, count: number): Uint8Array[] =>
  samplePoints(curve, 'G1', start + count)
    .slice(start)
    .map((point) => point.toBytes('evm'));

/** Pairs ([a]G1, [b]G2). For an even `i` the products ab sum to 0, so that the answer is 1. */
function pairs(curve: Curve, count: number, i: number): Uint8Array[] {
  const { G1, G2, Fr } = curve;
  const [as, bs] = ['a', 'b'].map((label) => sampleScalars(curve, count, `${label} ${i}`));
  const total = as.reduce((sum, a, k) => sum + a * bs[k], 0n);
  if (i % 2 === 0) as[0] -= total * Fr.inv(bs[0]);
  return as.flatMap((a, k) => [
    G1.BASE.multiply(a).toBytes('evm'),
    G2.BASE.multiply(bs[k]).toBytes('evm'),
  ]);
}

export const jobs: Job[] = [
  job('ecAdd', 'add', (curve, i) => g1sFrom(curve, i, 2)),
  job('ecMul', 'mul', (curve, i) => [
    ...g1sFrom(curve, i, 1),
    integersToBytes(sampleScalars(curve, 1, `scalar ${i}`), 32),
  ]),
  ...[2, 4].map((count) =>
    job(`ecPairing of ${count} pairs`, 'pairing', (curve, i) => pairs(curve, count, i)),
  ),
];
