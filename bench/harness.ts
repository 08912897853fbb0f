// Times several libraries on one job, after checking that they compute the same thing.

import { isDeepStrictEqual } from 'node:util';
import type { Curve } from 'pairkit';

/** One library's way to do a job. */
export interface Contender<Result = unknown> {
  readonly library: string;
  /** The timed call, on input number `input`. It may return a promise. */
  run(input: number): Result | Promise<Result>;
  /** Untimed: the result in a form that every library shares. By default, the result itself. */
  normalize?(result: Result): unknown;
  /** For a call that does its own measuring: its figure, which replaces the time of the call. */
  figure?(result: Result): number;
  /** Ends the library's threads, if it has any. */
  close?(): Promise<void>;
}

/** Every file in jobs/ exports a list of these as `jobs`. */
export interface Job {
  readonly name: string;
  /** The names of the curves that it runs on. By default, all. */
  readonly curves?: readonly string[];
  /** How many different inputs the contenders take in turn. */
  readonly inputs: number;
  /** The unit of the contenders' own figures, if it is not ms. */
  readonly unit?: string;
  /** Makes the inputs. pairkit comes first. */
  setUp(curve: Curve): Promise<Contender[]>;
}

/** Milliseconds for one call. */
export interface Timing {
  readonly library: string;
  readonly best: number;
  readonly median: number;
}

/** Long enough for the clock, and short enough for some turns to escape every disturbance. */
const TURN_MS = 10;
const MIN_ROUNDS = 3;

async function checkAgreement(contenders: readonly Contender[], inputs: number): Promise<void> {
  for (let input = 0; input < inputs; input++) {
    const results: unknown[] = [];
    for (const contender of contenders) {
      const result = await contender.run(input);
      results.push(contender.normalize ? contender.normalize(result) : result);
      if (!isDeepStrictEqual(results.at(-1), results[0])) {
        throw new Error(
          `${contender.library} and ${contenders[0].library} differ on input ${input}`,
        );
      }
    }
  }
}

/** Gives a function that runs one turn and returns the mean time of its calls. */
function turnTaker(contender: Contender, inputs: number): () => Promise<number> {
  let calls = 1;
  let next = 0;
  return async () => {
    if (contender.figure) return contender.figure(await contender.run(next++ % inputs));
    const start = performance.now();
    for (let call = 0; call < calls; call++) {
      const result = contender.run(next++ % inputs);
      if (result instanceof Promise) await result;
    }
    const mean = (performance.now() - start) / calls;
    calls = Math.min(4 * calls, Math.ceil(TURN_MS / mean));
    return mean;
  };
}

/** The contenders take turns, so that a change in the machine's speed meets them all alike. */
export async function measure(job: Job, curve: Curve, seconds: number): Promise<Timing[]> {
  const contenders = await job.setUp(curve);
  await checkAgreement(contenders, job.inputs);

  const turns = contenders.map((contender) => turnTaker(contender, job.inputs));
  const samples = contenders.map((): number[] => []);
  const end = performance.now() + 1000 * seconds;
  for (let round = 0; round < MIN_ROUNDS || performance.now() < end; round++) {
    for (const [i, takeTurn] of turns.entries()) samples[i].push(await takeTurn());
  }
  for (const contender of contenders) await contender.close?.();
  return contenders.map(({ library }, i) => {
    const sorted = samples[i].toSorted((a, b) => a - b);
    return { library, best: sorted[0], median: sorted[sorted.length >> 1] };
  });
}
