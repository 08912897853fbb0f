// Every call of the C library beside the native peers, the worst ratio first:
// npm run bench:calls -- [--curve NAME]... [--backend NAME] [--size N]... [--rounds N]
import { parseArgs } from 'node:util';
import { buildOurs, buildPeers } from './build.ts';
import { table } from './tables.ts';
import { measure, startTimer } from './timers.ts';

const { values: options } = parseArgs({
  options: {
    curve: { type: 'string', multiple: true },
    backend: { type: 'string', default: 'usual' },
    size: { type: 'string', multiple: true, default: ['1', '2', '3', '20', '1000'] },
    rounds: { type: 'string', default: '3' },
  },
});
if (![...options.size, options.rounds].every((text) => /^[1-9]\d*$/.test(text))) {
  throw new Error('--size and --rounds take positive integers');
}

const named = (groups: string[], calls: string, size = '1'): string[] =>
  groups.flatMap((group) => calls.split(' ').map((call) => `${group}.${call}:${size}`));

const onLists = (size: string): string[] => [
  ...named(['G1', 'G2'], 'sum msm_vartime msm_secret decode_many', size),
  ...named(['GT'], 'pairing_each pairing_product pairing_check miller_loop', size),
];
const GROUPS = ['G1', 'G2', 'GT'];
const ON_ONE_VALUE = [
  ...named(GROUPS, 'identity generator is_identity equals add subtract negate double'),
  ...named(GROUPS, 'multiply multiply_vartime encode decode'),
  ...named(['G1', 'G2'], 'map_to_curve'),
  ...named(
    ['GT'],
    'scalar_reduce pairing prepare prepared_pairing final_exponentiate tate_pairing',
  ),
];
const operations = [
  ...(options.size.includes('1') ? ON_ONE_VALUE : []),
  ...options.size.flatMap(onLists),
];

const timers = await Promise.all([buildOurs('bench', 'timer'), ...buildPeers()].map(startTimer));
const ours = timers[0].contenders.filter(
  ({ curve, name }) => name === options.backend && (options.curve?.includes(curve) ?? true),
);
if (ours.length === 0) throw new Error('no curve has that name and back end');
const peersOf = (curve: string) =>
  timers.slice(1).flatMap(({ contenders }) => contenders.filter((one) => one.curve === curve));
const contenders = ours.flatMap((one) => [one, ...peersOf(one.curve)]);
const work = new Map(contenders.map((one) => [one, operations]));
const minima = await measure(timers, work, Number(options.rounds));
for (const timer of timers) timer.stop();

const results = ours.flatMap((one) =>
  operations.map((operation) => {
    const [fastest] = peersOf(one.curve)
      .map((peer) => ({ name: peer.name, time: minima.get(peer)![operation] }))
      .filter(({ time }) => !Number.isNaN(time))
      .sort((a, b) => a.time - b.time);
    const time = minima.get(one)![operation];
    return {
      label: `${one.curve} ${operation}`,
      time,
      fastest,
      ratio: (fastest?.time ?? NaN) / time,
    };
  }),
);
const rank = (ratio: number): number => (Number.isNaN(ratio) ? Number.MAX_VALUE : ratio);
const microseconds = (time: number): string =>
  (time / 1000).toLocaleString('en-US', { maximumSignificantDigits: 3 });
const rows = results
  .sort((a, b) => rank(a.ratio) - rank(b.ratio))
  .map(({ label, time, fastest, ratio }) => [
    label,
    microseconds(time),
    ...(fastest ? [fastest.name, microseconds(fastest.time), ratio.toFixed(2)] : ['', '', '']),
  ]);
console.log(table([['Curve, group.call:size', 'us', 'Fastest peer', 'us', 'Ratio'], ...rows]));
