// The C library's scalars and packed lists beside gnark-crypto's, in cycles on one thread:
// npx tsx bench/native/lists.ts [--curve NAME]... [--backend NAME] [--size N]... [--rounds N]
import { parseArgs } from 'node:util';
import { buildOurs, buildPeers } from './build.ts';
import { table } from './tables.ts';
import { measure, startTimer } from './timers.ts';

const { values: options } = parseArgs({
  options: {
    curve: { type: 'string', multiple: true, default: ['bls12-381', 'bn254'] },
    backend: { type: 'string', default: 'usual' },
    size: { type: 'string', multiple: true, default: ['4096', '65536'] },
    rounds: { type: 'string', default: '3' },
  },
});
if (![...options.size, options.rounds].every((text) => /^[1-9]\d*$/.test(text))) {
  throw new Error('--size and --rounds take positive integers');
}

const CLOCK = 'cycles_4096';
const ON_LISTS = ['multiply', 'invert', 'fft', 'g1_msm', 'g1_msm_precomputed', 'g2_msm'];
const operations = [
  ...['fr_multiply', 'fr_invert'].map((call) => `list.${call}:1`),
  ...options.size.flatMap((size) => ON_LISTS.map((call) => `list.${call}:${size}`)),
];

const timers = await Promise.all(
  [buildOurs('bench', 'timer'), ...buildPeers(['go'])].map(startTimer),
);
const contenders = timers
  .flatMap((timer) => timer.contenders)
  .filter(({ curve }) => options.curve.includes(curve))
  .filter(({ name }) => name === options.backend || name === 'gnark-crypto');
const work = new Map(
  contenders.map((one) => [
    one,
    one.name === options.backend ? [CLOCK, ...operations] : operations,
  ]),
);
const minima = await measure(timers, work, Number(options.rounds));
for (const timer of timers) timer.stop();

const rows = options.curve.flatMap((curve) => {
  const [ours, peer] = contenders
    .filter((one) => one.curve === curve)
    .map((one) => minima.get(one));
  if (!ours?.[CLOCK]) throw new Error(`there is no ${curve} with ${options.backend}`);
  const cycles = (time: number): string =>
    ((time * 4096) / ours[CLOCK]).toLocaleString('en-US', { maximumSignificantDigits: 3 });
  return operations.map((operation) => {
    const theirs = peer?.[operation] ?? NaN;
    const compared = theirs ? [cycles(theirs), (theirs / ours[operation]).toFixed(2)] : ['', ''];
    return [`${curve} ${operation.slice('list.'.length)}`, cycles(ours[operation]), ...compared];
  });
});
console.log(table([['Curve, call:size', 'Cycles', 'gnark-crypto', 'Ratio'], ...rows]));
