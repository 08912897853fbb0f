// Chooses jobs and runs them. Node and the browsers share this.

import type { Backend, Curve } from 'pairkit';
import * as bls12381 from 'pairkit/bls12-381';
import * as bn254 from 'pairkit/bn254';
import * as bn254n from 'pairkit/bn254n';
import * as bn256 from 'pairkit/bn256';
import * as bn446 from 'pairkit/bn446';
import * as bn638 from 'pairkit/bn638';
import { measure } from './harness.js';
import type { Job, ListJob, Timing } from './harness.js';
import { HEADLINE } from './headline.js';

export const CURVES: readonly Curve[] = [bls12381, bn254, bn254n, bn256, bn446, bn638];

/** The length of lists, unless sizes are given. */
const USUAL_SIZE = 20;

export interface Selection {
  readonly curves: readonly string[];
  /** A job runs if its name contains one of these. Slow jobs need one, or `headline`. */
  readonly texts: readonly string[];
  /** With any, only the jobs on lists run. */
  readonly sizes: readonly number[];
  readonly headline: boolean;
  readonly backend?: Backend;
  /** The short hash of a commit that takes part. */
  readonly against?: string;
  /** The other libraries are left out. */
  readonly alone: boolean;
  /** For each library in each job. */
  readonly seconds: number;
}

export interface Result {
  readonly job: string;
  readonly unit?: string;
  readonly curve: string;
  readonly backend: Backend;
  /** pairkit's comes first. A ratio is the best time over pairkit's. */
  readonly timings: readonly (Timing & { readonly ratio: number })[];
}

function selectJobs(all: readonly (Job | ListJob)[], selection: Selection, curve: string): Job[] {
  const { texts, sizes, headline } = selection;
  const jobs = all.flatMap((job) => {
    if (typeof job !== 'function') return sizes.length > 0 ? [] : [job];
    return (sizes.length > 0 ? sizes : [USUAL_SIZE]).flatMap((size) => job(size) ?? []);
  });
  return jobs.filter(({ name, slow, curves }) => {
    if (curves && !curves.includes(curve)) return false;
    if (headline && !HEADLINE[curve]?.includes(name)) return false;
    if (texts.length === 0) return headline || !slow;
    return texts.some((text) => name.toLowerCase().includes(text.toLowerCase()));
  });
}

function withoutPeers(job: Job, against?: string): Job {
  return {
    ...job,
    async setUp(curve) {
      const [ours, ...others] = await job.setUp(curve);
      for (const other of others) if (other.library !== against) await other.close?.();
      return [ours, ...others.filter(({ library }) => library === against)];
    },
  };
}

export async function* runSuite(
  jobs: readonly (Job | ListJob)[],
  selection: Selection,
): AsyncGenerator<Result> {
  for (const curve of CURVES.filter(({ params }) => selection.curves.includes(params.name))) {
    await curve.ready({ backend: selection.backend });
    for (const job of selectJobs(jobs, selection, curve.params.name)) {
      const race = selection.alone ? withoutPeers(job, selection.against) : job;
      const timings = await measure(race, curve, selection.seconds).catch((cause) => {
        throw new Error(`${job.name} on ${curve.params.name}: ${cause}`, { cause });
      });
      yield {
        job: job.name,
        unit: job.unit,
        curve: curve.params.name,
        backend: curve.backend(),
        timings: timings.map((timing) => ({ ...timing, ratio: timing.best / timings[0].best })),
      };
    }
  }
}
