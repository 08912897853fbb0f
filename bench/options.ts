import { parseArgs } from 'node:util';
import { BACKENDS } from '../src_ts/backends.js';
import { BROWSERS } from './browser/launch.js';
import type { BrowserName } from './browser/launch.js';
import { findCommit } from './earlier-commit.js';
import { CURVES } from './suite.js';
import type { Selection } from './suite.js';

const CURVE_NAMES: readonly string[] = CURVES.map(({ params }) => params.name);
const SWEEP = [1, 2, 3, 20, 1000];

const USAGE = `npm run bench -- [options]
  --job TEXT      only the jobs whose name contains TEXT (repeatable)
  --curve NAME    only this curve (repeatable): ${CURVE_NAMES.join(', ')}
  --headline      only the headline jobs, with the MSMs of 2^16 that a plain run leaves out
  --size N        only the jobs on lists, with N items (repeatable); slow peers sit out long lists
  --sweep         as --size for each of ${SWEEP.join(', ')}; add --size 100000 for more
  --backend NAME  ${BACKENDS.join(' or ')}; by default, the library chooses
  --browser NAME  ${BROWSERS.join(' or ')}: run there, headless, the jobs that do not need Node
  --against REV   also time that commit of pairkit, in Node
  --alone         time no other library
  --seconds N     how long to time each library on each job; by default, 0.2
  --gaps          sort by the ratio to the fastest peer, worst first
  --chart FILE    also draw the main jobs as an SVG bar chart
  --json          print JSON instead of a table`;

export interface Options extends Selection {
  readonly browser?: BrowserName;
  readonly gaps: boolean;
  readonly chart?: string;
  readonly json: boolean;
}

export function refuse(reason: string): never {
  console.error(`${reason}\n\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({
      options: {
        job: { type: 'string', multiple: true, default: [] },
        curve: { type: 'string', multiple: true, default: [...CURVE_NAMES] },
        headline: { type: 'boolean', default: false },
        size: { type: 'string', multiple: true, default: [] },
        sweep: { type: 'boolean' },
        backend: { type: 'string' },
        browser: { type: 'string' },
        against: { type: 'string' },
        alone: { type: 'boolean', default: false },
        seconds: { type: 'string', default: '0.2' },
        gaps: { type: 'boolean', default: false },
        chart: { type: 'string' },
        json: { type: 'boolean', default: false },
        help: { type: 'boolean' },
      },
    }).values;
  } catch (error) {
    refuse((error as Error).message);
  }
}

function choose<T extends string>(kind: string, name: string, choices: readonly T[]): T {
  return choices.find((choice) => choice === name) ?? refuse(`no ${kind} is named ${name}`);
}

export function readOptions(): Options {
  const { help, job, curve, size, sweep, backend, browser, against, ...rest } = readArguments();
  if (help) {
    console.log(USAGE);
    process.exit();
  }
  const seconds = Number(rest.seconds);
  if (!(seconds >= 0 && seconds < Infinity)) refuse('--seconds takes a number');
  const sizes = [...new Set([...(sweep ? SWEEP : []), ...size.map(Number)])];
  if (!sizes.every((n) => Number.isInteger(n) && n > 0)) refuse('--size takes a positive integer');
  if (against !== undefined && browser) refuse('--against works only in Node');
  return {
    ...rest,
    against:
      against === undefined
        ? undefined
        : (findCommit(against) ?? refuse(`no commit is named ${against}`)),
    seconds,
    sizes,
    texts: job,
    curves: curve.map((name) => choose('curve', name, CURVE_NAMES)),
    backend: backend === undefined ? undefined : choose('backend', backend, BACKENDS),
    browser: browser === undefined ? undefined : choose('browser', browser, BROWSERS),
  };
}
