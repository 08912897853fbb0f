// The gain of a pool over one thread. Nothing else should run meanwhile.
//
//   npm run bench:threads -- [--job TEXT] [--workers N] [--rounds N] [--backend NAME]
//                            [--snarkjs | --ceiling | --estimate | --browser chromium|firefox]

import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';
import type { Backend } from 'pairkit';
import { createPool } from 'pairkit/workers';
import { importFromTests } from '../browser/launch.js';
import { simulator } from './estimate.js';
import { measure } from './measure.js';
import type { Timings } from './measure.js';
import type { PageOutcome } from './page.js';
import { useBackend, WORKLOADS } from './workloads.js';

const { values } = parseArgs({
  options: {
    job: { type: 'string', default: '' },
    workers: { type: 'string', default: `${availableParallelism()}` },
    rounds: { type: 'string', default: '5' },
    backend: { type: 'string' },
    browser: { type: 'string' },
    snarkjs: { type: 'boolean' },
    ceiling: { type: 'boolean' },
    estimate: { type: 'boolean' },
  },
});
const settings = { workers: Number(values.workers), rounds: Number(values.rounds) };
const backend = values.backend as Backend | undefined;
const names = Object.keys(WORKLOADS).filter((name) =>
  name.toLowerCase().includes(values.job.toLowerCase()),
);
if (names.length === 0) throw new Error('--job: no job has this text in its name');
if (!(settings.rounds >= 1)) throw new Error('--rounds: expected 1 or more');

const ms = (time: number): string => `${time.toFixed(0).padStart(5)} ms`;
const ratio = (value: number): string => `${value.toFixed(2).padStart(5)}x`;

function print(name: string, { alone, inPool, first, held, other }: Timings): void {
  const rival = other ? `  snarkjs ${ms(other)} ${ratio(other / inPool)}` : '';
  console.log(
    `${name.padEnd(28)} one thread ${ms(alone)}  ${settings.workers} workers ${ms(inPool)} ` +
      `${ratio(alone / inPool)}  first call ${ms(first)}  caller held ${ms(held)}${rival}`,
  );
}

async function inNode(name: string): Promise<void> {
  const workload = WORKLOADS[name]();
  const { files } = workload;
  if (!files || !values.snarkjs) return print(name, await measure(workload, settings));
  const snarkjs = await import('snarkjs');
  print(name, await measure(workload, settings, () => snarkjs.groth16.prove(...files)));
  await (await snarkjs.curves.getCurveFromName('bn128')).terminate();
}

/** What this machine allows: each worker does the whole job by itself, all at the same time. */
async function ceiling(name: string): Promise<void> {
  const workload = WORKLOADS[name]();
  const pools = Array.from({ length: settings.workers }, () => createPool({ workers: 1 }));
  const everyPool = () => Promise.all(pools.map(workload.inPool));
  const { alone, inPool, other } = await measure(workload, settings, everyPool);
  await Promise.all(pools.map((pool) => pool.close()));
  const most = (settings.workers * alone) / other!;
  console.log(`${name.padEnd(28)} pool ${ratio(alone / inPool)}  separate jobs ${ratio(most)}`);
}

async function estimate(name: string): Promise<void> {
  const workload = WORKLOADS[name]();
  const counts = [2, 8, 16];
  const simulators = counts.map((workers) => simulator(workload, workers));
  const best = counts.map(() => ({ total: Infinity, serial: Infinity }));
  let alone = Infinity;
  for (let round = -(workload.warmUps ?? 1); round < settings.rounds; round++) {
    const start = performance.now();
    workload.alone();
    alone = Math.min(alone, performance.now() - start);
    for (const [i, simulate] of simulators.entries()) {
      const result = await simulate();
      if (result.total < best[i].total) best[i] = result;
    }
  }
  const columns = best.map(
    ({ total, serial }, i) =>
      `${counts[i]} cores ${ratio(alone / total)} (serial ${((100 * serial) / alone).toFixed(1)}%)`,
  );
  console.log(`${name.padEnd(28)} estimated: ${columns.join('  ')}`);
}

async function inBrowser(name: string): Promise<void> {
  const { CHROMIUM, FIREFOX, report } = await importFromTests('ecosystem/helpers/browsers.ts');
  const { serve } = await importFromTests('helpers/server.ts');
  const browser = { chromium: CHROMIUM, firefox: FIREFOX }[name];
  if (!browser) throw new Error('--browser: expected chromium or firefox');
  const contents = `import { measureAll } from './page.ts';
    measureAll(...${JSON.stringify([names, settings, ...(backend ? [backend] : [])])})
      .catch((error) => ({ error: String(error) }))
      .then((outcome) => { ${report('JSON.stringify(outcome)')} });`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  const files = {
    '/': '<!doctype html><script type="module" src="page.js"></script>',
    '/page.js': buildSync({ stdin, bundle: true, format: 'esm', write: false }).outputFiles[0].text,
    '/pool-worker.js': readFileSync(
      new URL('../../dist/esm/entries/pool-worker.js', import.meta.url),
    ),
  };
  const cleanUps: (() => unknown)[] = [];
  const context = { onTestFinished: (cleanUp: () => unknown) => cleanUps.unshift(cleanUp) };
  try {
    const outcome: PageOutcome | { error: string } = await browser.open(
      context,
      await serve(context, files),
    );
    if ('error' in outcome) throw new Error(`${browser.name}: ${outcome.error}`);
    console.log(`${browser.name}, ${outcome.backend}`);
    for (const row of outcome.rows) print(...row);
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

if (values.browser) await inBrowser(values.browser);
else {
  console.log(`Node ${process.versions.node}, ${await useBackend(backend)}`);
  const report = values.estimate ? estimate : values.ceiling ? ceiling : inNode;
  for (const name of names) await report(name);
}
