// Runs the suite in a worker, where no browser stops a script for taking long.

import { jobs as bbs } from '../jobs/bbs.js';
import { jobs as bls } from '../jobs/bls.js';
import { jobs as conversions } from '../jobs/conversions.js';
import { jobs as evmBls } from '../jobs/evm-bls.js';
import { jobs as evm } from '../jobs/evm.js';
import { jobs as groth16 } from '../jobs/groth16.js';
import { jobs as insecure } from '../jobs/insecure.js';
import { jobs as keyTree } from '../jobs/key-tree.js';
import { jobs as kzg } from '../jobs/kzg.js';
import { jobs as lists } from '../jobs/lists.js';
import { jobs as msm } from '../jobs/msm.js';
import { jobs as pairings } from '../jobs/pairings.js';
import { jobs as points } from '../jobs/points.js';
import { jobs as prover } from '../jobs/prover.js';
import { jobs as scalars } from '../jobs/scalars.js';
import { runSuite } from '../suite.js';
import type { Result, Selection } from '../suite.js';

/** All but those that start processes. */
const JOBS = [
  bbs,
  bls,
  conversions,
  evmBls,
  evm,
  groth16,
  insecure,
  keyTree,
  kzg,
  lists,
  msm,
  pairings,
  points,
  prover,
  scalars,
].flat();

export type Outcome = { userAgent: string; results: Result[] } | { error: string };

async function run(selection: Selection): Promise<Outcome> {
  const results: Result[] = [];
  for await (const result of runSuite(JOBS, selection)) results.push(result);
  return { userAgent: navigator.userAgent, results };
}

onmessage = async ({ data }: MessageEvent<Selection>) =>
  postMessage(await run(data).catch((error): Outcome => ({ error: `${error}` })));
