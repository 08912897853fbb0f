import { readdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { runInBrowser } from './browser/launch.js';
import { drawChart } from './chart.js';
import { buildCommit, raceAgainst } from './earlier-commit.js';
import type { Job, ListJob } from './harness.js';
import { readOptions, refuse } from './options.js';
import { runSuite } from './suite.js';
import type { Result } from './suite.js';
import { formatRow, sortByGap } from './table.js';

async function loadJobs(against?: string): Promise<(Job | ListJob)[]> {
  const commit = against && buildCommit(against);
  const folder = new URL('jobs/', import.meta.url);
  const lists = readdirSync(folder)
    .toSorted()
    .map(async (file) => {
      const { jobs }: { jobs: (Job | ListJob)[] } = await import(new URL(file, folder).href);
      return commit ? raceAgainst(commit, file, jobs) : jobs;
    });
  return (await Promise.all(lists)).flat();
}

const options = readOptions();
const { runtime, results: arriving } = options.browser
  ? await runInBrowser(options.browser, options)
  : {
      runtime: `Node ${process.versions.node}`,
      results: runSuite(await loadJobs(options.against), options),
    };

const print = options.json ? (): void => {} : console.log;
// A report that can only come at the end has the rows beside it as they arrive.
const progress = options.json || options.gaps ? console.error : console.log;
const cpu = cpus()[0]?.model.trim();
print(`${cpu}, ${runtime}`);
print("Best times in ms: pairkit's, then each peer's with its ratio to pairkit's.");

const results: Result[] = [];
for await (const result of arriving) {
  if (result.curve !== results.at(-1)?.curve) progress(`\n${result.curve} on ${result.backend}`);
  progress(formatRow(result.job, result.timings));
  results.push(result);
}
if (results.length === 0) refuse('no job matches these options');

const reported = options.gaps ? sortByGap(results) : results;
if (options.gaps) {
  print(`\nOn ${results[0].backend}, the worst ratio to the fastest peer first`);
  for (const { curve, job, timings } of reported)
    print(`${curve.padEnd(9)}${formatRow(job, timings)}`);
}
if (options.json)
  console.log(JSON.stringify({ cpu, runtime, unit: 'ms', results: reported }, null, 2));
if (options.chart) writeFileSync(options.chart, drawChart(results, `${cpu}, ${runtime}`));
