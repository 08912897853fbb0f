// Looks for a dependence of time on secrets, through the public API: Welch's t-test between one
// fixed secret and random ones (Reparaz, Balasch and Verbauwhede, "Dude, is my code constant time?").
//
// npm run bench:welch -- [--curve NAME] [--backend NAME] [--samples N] [--operation NAME]...

import { parseArgs } from 'node:util';
import type { Backend, Curve } from 'pairkit';
import * as bbs from 'pairkit/bbs';
import { createBls, deriveKey } from 'pairkit/bls';
import {
  protocolOperations,
  secretOperations,
} from '../test/evidence/helpers/secret-operations.js';
import type { SecretOperation } from '../test/evidence/helpers/secret-operations.js';
import { sampleBytes } from './inputs.js';

const THRESHOLD = 4.5;
const BATCH = 500;
/** Interruptions lengthen a few samples by far more than a leak would, so the slowest are cut. */
const KEPT_SHARES = [1, 0.9, 0.5];
const DEFAULT_OPERATIONS = [
  ...['keyGen', 'split', 'sign in G2', 'G1 multiply', 'G2 multiply', 'GT pow'],
  ...['pairing of a secret G2', 'G1 toBytes compressed', 'G1 fromBytes compressed'],
  ...['G1 multiply of the generator', 'Fr mul', 'Fr inv', 'G1 msmSecret'],
];

interface Sample {
  readonly isFixed: boolean;
  readonly time: number;
}

/** Both classes are made in the same way and before the clock starts, in a random order. */
function sampleBatch(operation: SecretOperation, size: number, batch: number): Sample[] {
  const classes = Array.from(sampleBytes(`classes ${batch}`, BATCH), (byte) => byte < 128);
  const calls = classes.map((isFixed, i) => {
    const secret = sampleBytes(`secret ${batch} ${i}`, size);
    // Below r on every curve. The fixed secret, 1, is as unlike a random one as can be.
    secret[0] &= 0x1f;
    if (isFixed) secret.fill(0).fill(1, -1);
    return operation.prepare(secret);
  });
  const times = new Float64Array(BATCH);
  for (let i = 0; i < BATCH; i++) {
    const start = performance.now();
    calls[i]();
    times[i] = performance.now() - start;
  }
  return classes.map((isFixed, i) => ({ isFixed, time: times[i] }));
}

function welchT(samples: readonly Sample[]): number {
  const [fixed, random] = [true, false].map((wanted) => {
    const times = samples.filter(({ isFixed }) => isFixed === wanted).map(({ time }) => time);
    const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
    const squares = times.reduce((sum, time) => sum + (time - mean) ** 2, 0);
    return { mean, varianceOfMean: squares / (times.length - 1) / times.length };
  });
  const t = (fixed.mean - random.mean) / Math.sqrt(fixed.varianceOfMean + random.varianceOfMean);
  // A class is missing from the fastest samples only if it is clearly the slower one.
  return Number.isNaN(t) ? Infinity : Math.abs(t);
}

/** Prints the largest |t| over the kept shares, and tells whether that means a leak. */
function leaks(operation: SecretOperation, size: number, count: number): boolean {
  sampleBatch(operation, size, -1);
  const samples = Array.from({ length: Math.ceil(count / BATCH) }, (_, batch) =>
    sampleBatch(operation, size, batch),
  )
    .flat()
    .sort((a, b) => a.time - b.time);
  const t = Math.max(
    ...KEPT_SHARES.map((share) => welchT(samples.slice(0, share * samples.length))),
  );
  const median = (1000 * samples[samples.length >> 1].time).toFixed(0);
  console.log(`${operation.name.padEnd(44)}${median.padStart(7)} us   |t| = ${t.toFixed(1)}`);
  return t >= THRESHOLD;
}

const { values } = parseArgs({
  options: {
    curve: { type: 'string', default: 'bls12-381' },
    backend: { type: 'string' },
    samples: { type: 'string', default: '100000' },
    operation: { type: 'string', multiple: true, default: DEFAULT_OPERATIONS },
  },
});
const count = Number(values.samples);
if (!(count >= 1)) throw new Error('--samples takes a positive number');
const curve: Curve = await import(`pairkit/${values.curve}`);
await curve.ready({ backend: values.backend as Backend });
const known = [
  ...secretOperations(curve, createBls),
  ...protocolOperations(curve, { ...bbs, deriveKey }),
];
const operations = values.operation.map((wanted) => {
  const operation = known.find(({ name }) => name === wanted);
  if (operation) return operation;
  throw new Error(`--operation takes one of: ${known.map(({ name }) => name).join(', ')}`);
});

const control: SecretOperation = {
  name: 'control: one more addition for even scalars',
  prepare: (secret) => () => {
    const point = curve.G1.BASE.multiply(secret);
    return secret.at(-1)! & 1 ? point : point.add(point);
  },
};

console.log(
  `${values.curve} on ${curve.backend()}, Node ${process.version}, ${count} samples each`,
);
const size = Math.ceil(curve.params.r.toString(2).length / 8);
const leaking = operations.filter((operation) => leaks(operation, size, count));
const failures = leaking.map(({ name }) => `${name}: |t| is ${THRESHOLD} or more`);
if (!leaks(control, size, count)) failures.push('the control was missed: take more samples');
failures.forEach((failure) => console.error(failure));
process.exitCode = failures.length ? 1 : 0;
