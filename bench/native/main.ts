// The papers' tables for every curve and back end, beside other native libraries:
// npm run bench:native -- [--curve NAME]... [--backend NAME]... [--rounds N] [--no-peers] [--json]
// With a filter or --json it leaves out the operation counts and the supersingular pairings.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { buildOurs, buildPeers, run } from './build.ts';
import { SOURCES } from './published.ts';
import { OUR_OPERATIONS, PEER_OPERATIONS } from './rows.ts';
import { type Result, curveTable, ratioTable } from './tables.ts';
import { type Contender, measure, startTimer } from './timers.ts';

const { values: options } = parseArgs({
  options: {
    curve: { type: 'string', multiple: true },
    backend: { type: 'string', multiple: true },
    rounds: { type: 'string', default: '25' },
    'no-peers': { type: 'boolean' },
    json: { type: 'boolean' },
  },
});
const rounds = Number(options.rounds);
if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds takes a positive integer');

/** The names that a filter lets through. */
function chosen(filter: string[] | undefined, known: string[]): Set<string> {
  const unknown = filter?.find((name) => !known.includes(name));
  if (unknown) throw new Error(`${unknown} is not one of ${[...new Set(known)].join(', ')}`);
  return new Set(filter ?? known);
}

const programs = [buildOurs('bench', 'timer'), ...(options['no-peers'] ? [] : buildPeers())];
const timers = await Promise.all(programs.map(startTimer));
const [all, ...peers] = timers.map((timer) => timer.contenders);
const ours = all.filter(({ name }) => name !== 'usual');
const curves = chosen(
  options.curve,
  ours.map(({ curve }) => curve),
);
const backends = chosen(
  options.backend,
  ours.map(({ name }) => name),
);

const CHAIN = 'cycles_4096';
const work = new Map<Contender, readonly string[]>();
for (const curve of curves) {
  for (const contender of ours.filter((one) => one.curve === curve && backends.has(one.name))) {
    work.set(contender, [...OUR_OPERATIONS, CHAIN]);
  }
  for (const peer of peers.flat().filter((one) => one.curve === curve)) {
    work.set(peer, PEER_OPERATIONS);
  }
}
const results = [...(await measure(timers, work, rounds))].map(([one, times]): Result => ({
  curve: one.curve,
  name: one.name,
  isPeer: !ours.includes(one),
  times,
}));
for (const timer of timers) timer.stop();
const gigahertz = Math.max(...results.map(({ times }) => 4096 / (times[CHAIN] ?? Infinity)));
if (!gigahertz) throw new Error('no curve that was chosen has such a back end');

if (options.json) {
  console.log(JSON.stringify({ gigahertz, nanoseconds: results }, null, 2));
} else {
  console.log(`${cpus()[0]?.model}, one core; minima over ${rounds} rounds.

Our figures and the peers' are estimated core cycles: processor time times ${gigahertz.toFixed(2)} GHz, the
rate of a chain of dependent additions in this run. They come from no cycle counter, nor from rdtsc,
which ticks at another rate. A field operation waits for the one before and ends fully reduced; a
pairing overlaps them and reduces lazily. Rows that name their steps do not put pairs side by side.

${SOURCES}\n`);
  for (const curve of curves) console.log(`${curveTable(curve, results, gigahertz)}\n`);
  if (results.some(({ isPeer }) => isPeer)) console.log(`${ratioTable(results)}\n`);
  if (!options.curve && !options.backend) {
    for (const program of [buildOurs('bench', 'count'), buildOurs('insecure', 'bench_insecure')]) {
      run(program, [], { stdio: 'inherit' });
      console.log();
    }
  }
}
