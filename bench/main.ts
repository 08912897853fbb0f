import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { Backend, Curve } from 'pairkit';
import * as bls12381 from 'pairkit/bls12-381';
import * as bn254 from 'pairkit/bn254';
import * as bn254n from 'pairkit/bn254n';
import * as bn256 from 'pairkit/bn256';
import { measure } from './harness.js';
import type { Job, Timing } from './harness.js';

const CURVES: readonly Curve[] = [bls12381, bn254, bn254n, bn256];

const USAGE = `npm run bench -- [options]
  --job TEXT      only the jobs whose name contains TEXT (repeatable)
  --curve NAME    only this curve (repeatable): ${CURVES.map(({ params }) => params.name).join(', ')}
  --backend NAME  relaxed-simd or simd128; by default, the library chooses
  --seconds N     how long to time each job on each curve; by default, 1
  --json          print JSON instead of a table`;

function refuse(reason: string): never {
  console.error(`${reason}\n\n${USAGE}`);
  process.exit(2);
}

function readOptions() {
  try {
    return parseArgs({
      options: {
        job: { type: 'string', multiple: true, default: [''] },
        curve: { type: 'string', multiple: true },
        backend: { type: 'string' },
        seconds: { type: 'string', default: '1' },
        json: { type: 'boolean' },
        help: { type: 'boolean' },
      },
    }).values;
  } catch (error) {
    refuse((error as Error).message);
  }
}

async function loadJobs(): Promise<Job[]> {
  const folder = new URL('jobs/', import.meta.url);
  const files = readdirSync(folder).toSorted();
  const modules = await Promise.all(files.map((file) => import(new URL(file, folder).href)));
  return modules.flatMap((module: { jobs: Job[] }) => module.jobs);
}

function formatRow(job: string, [ours, ...peers]: readonly Timing[]): string {
  const time = (ms: number): string => (ms < 100 ? ms.toPrecision(3) : ms.toFixed(0)).padStart(8);
  const cells = peers.map(({ library, best }) =>
    `${time(best)} ${library} (${(best / ours.best).toFixed(1)}x)`.padEnd(30),
  );
  return `  ${job.padEnd(34)}${time(ours.best)}  ${cells.join('')}`.trimEnd();
}

const options = readOptions();
if (options.help) {
  console.log(USAGE);
  process.exit();
}
const seconds = Number(options.seconds);
if (!(seconds >= 0 && seconds < Infinity)) refuse('--seconds takes a number');
const curves = (options.curve ?? CURVES.map(({ params }) => params.name)).map(
  (name) =>
    CURVES.find(({ params }) => params.name === name) ?? refuse(`no curve is named ${name}`),
);
const jobs = (await loadJobs()).filter(({ name }) =>
  options.job.some((text) => name.toLowerCase().includes(text.toLowerCase())),
);
if (jobs.length === 0) refuse(`no job matches ${options.job.join(' or ')}`);
for (const curve of curves) {
  await curve
    .ready({ backend: options.backend as Backend })
    .catch(({ message }) => refuse(message));
}

const print = options.json ? (): void => {} : console.log;
const machine = { cpu: cpus()[0]?.model, node: process.version };
print(`${machine.cpu}, Node ${machine.node}`);
print("Best times in ms: pairkit's, then each peer's with its ratio to pairkit's.");

const results = [];
for (const curve of curves) {
  const [name, backend] = [curve.params.name, curve.backend()];
  print(`\n${name} on ${backend}`);
  for (const job of jobs.filter(({ curves }) => curves?.includes(name) ?? true)) {
    const timings = await measure(job, curve, seconds);
    print(formatRow(job.name, timings));
    const withRatios = timings.map((timing) => ({
      ...timing,
      ratio: timing.best / timings[0].best,
    }));
    results.push({ job: job.name, unit: job.unit, curve: name, backend, timings: withRatios });
  }
}
if (options.json) console.log(JSON.stringify({ ...machine, unit: 'ms', results }, null, 2));
