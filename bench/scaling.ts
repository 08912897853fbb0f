// Shows that time and memory grow in line with the length of a list, on BLS12-381.
// Each figure comes from a process of its own, since a peak of memory cannot be reset.
//
// npm run bench:scaling

import { execFileSync } from 'node:child_process';
import { minPk } from 'pairkit/bls';
import * as curve from 'pairkit/bls12-381';
import { sampleBytes } from './inputs.js';

const COUNTS = [1_000, 10_000, 100_000];
/** How much more an item may cost in the longest list than in a shorter one. */
const TOLERANCE = 2;
/** The garbage collector lets about this much pile up, whatever the program needs. */
const SLACK_MIB = 64;
/** Lists repeat after this many items, which is no fewer than any piece that shares work. */
const DISTINCT = 1024;

const bls = minPk.pop;

function listOf<T>(count: number, make: (seed: Uint8Array) => T): T[] {
  const items = Array.from({ length: DISTINCT }, (_, i) => make(sampleBytes(`item ${i}`, 32)));
  return Array.from({ length: count }, (_, i) => items[i % DISTINCT]);
}

function signedList(count: number) {
  return listOf(count, (message) => {
    const key = bls.keyGen(message);
    return { signature: bls.sign(message, key), message, publicKey: bls.getPublicKey(key) };
  });
}

const CONTROL = 'control: quadratic';

/** Each makes its input, and gives the measured call. That call must not return `false`. */
const JOBS: Record<string, (count: number) => () => unknown> = {
  'pairs: pairingProduct'(count) {
    const { G1, G2 } = curve;
    const pairs = listOf(count, (k) => ({ g1: G1.BASE.multiply(k), g2: G2.BASE.multiply(k) }));
    return () => curve.pairingProduct(pairs);
  },
  'keys: aggregatePublicKeys'(count) {
    const keys = signedList(count).map(({ publicKey }) => publicKey);
    return () => bls.aggregatePublicKeys(keys);
  },
  'signatures: verifyBatch'(count) {
    const items = signedList(count);
    return () => bls.verifyBatch(items);
  },
  [CONTROL]: (count) => () => new Uint8Array(count ** 2 / 10).fill(1),
};

interface Cost {
  /** Processor time, which other programs disturb less than the time that passes. */
  readonly ms: number;
  /** By how much the call raised the peak of resident memory. */
  readonly mib: number;
}

function costHere(job: string, count: number): Cost {
  const call = JOBS[job](count);
  const [cpu, { maxRSS }] = [process.cpuUsage(), process.resourceUsage()];
  if (call() === false) throw new Error(`${job} refused its input`);
  const { user, system } = process.cpuUsage(cpu);
  return { ms: (user + system) / 1000, mib: (process.resourceUsage().maxRSS - maxRSS) / 1024 };
}

function costInChild(job: string, count: number): Cost {
  const args = [...process.execArgv, import.meta.filename, job, `${count}`];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

/** Prints a job's costs, and gives those of its measures that grow faster than in line. */
function outgrowing(job: string): string[] {
  const costs = COUNTS.map((count) => costInChild(job, count));
  const cells = costs.map(({ ms, mib }) => `${ms.toFixed(0)} ms, ${mib.toFixed(0)} MiB`);
  console.log(job.padEnd(28) + cells.map((cell) => cell.padStart(22)).join(''));
  const exceeds = (measure: keyof Cost, slack: number): boolean =>
    costs.some((cost, i) => {
      const inLine = (cost[measure] * COUNTS.at(-1)!) / COUNTS[i];
      return costs.at(-1)![measure] > TOLERANCE * inLine + slack;
    });
  return [...(exceeds('ms', 0) ? ['time'] : []), ...(exceeds('mib', SLACK_MIB) ? ['memory'] : [])];
}

const [job, count] = process.argv.slice(2);
if (job) {
  console.log(JSON.stringify(costHere(job, Number(count))));
} else {
  console.log(`${curve.backend()}, Node ${process.version}: processor time and added peak memory`);
  console.log(' '.repeat(28) + COUNTS.map((each) => `${each} items`.padStart(22)).join(''));
  for (const name of Object.keys(JOBS)) {
    const found = outgrowing(name);
    if (found.length === (name === CONTROL ? 2 : 0)) continue;
    console.error(`${name}: faster than in line: ${found.join(' and ') || 'nothing'}`);
    process.exitCode = 1;
  }
}
