// Times several libraries on one job, after checking that they compute the same thing.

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

/** Every file in jobs/ exports a list of these, and of `ListJob`s, as `jobs`. */
export interface Job {
  readonly name: string;
  /** The names of the curves that it runs on. By default, all. */
  readonly curves?: readonly string[];
  /** How many different inputs the contenders take in turn. */
  readonly inputs: number;
  /** The unit of the contenders' own figures, if it is not ms. */
  readonly unit?: string;
  /** It takes minutes, so it runs only when it is asked for. */
  readonly slow?: boolean;
  /** Makes the inputs. pairkit comes first. */
  setUp(curve: Curve): Promise<Contender[]>;
}

/** The job for lists of `size` items, if there is one. */
export type ListJob = (size: number) => Job | undefined;

/** Milliseconds for one call. */
export interface Timing {
  readonly library: string;
  readonly best: number;
  readonly median: number;
}

/** Long enough for the clock, and short enough for some turns to escape every disturbance. */
const TURN_MS = 10;
const MIN_ROUNDS = 3;
/** A job stops short of those rounds once it is this late. */
const OVERTIME_MS = 5000;

/** Refuses other objects, since any two with only private fields would look the same. */
function spell(result: unknown): string {
  if (['bigint', 'boolean', 'string'].includes(typeof result)) return `${result}`;
  if (result instanceof Uint8Array) return result.join();
  if (Array.isArray(result)) return `[${result.map(spell).join()}]`;
  // pairkit's own values and coordinates, in a race with an earlier commit.
  const own = result as { toBytes?(): Uint8Array } | undefined;
  if (own?.toBytes) return spell(own.toBytes());
  if (own?.constructor === Object) return spell(Object.values(own));
  throw new TypeError(`cannot compare a result of type ${typeof result}: normalize it`);
}

async function checkAgreement(contenders: readonly Contender[], inputs: number): Promise<void> {
  for (let input = 0; input < inputs; input++) {
    let ours: string | undefined;
    for (const { library, run, normalize } of contenders) {
      const result = await run(input);
      const text = spell(normalize ? normalize(result) : result);
      if (text !== (ours ??= text)) {
        throw new Error(`${library} and ${contenders[0].library} differ on input ${input}`);
      }
    }
  }
}

/** Gives a function that runs one turn and returns the mean time of its calls. */
function turnTaker(contender: Contender, inputs: number): () => Promise<number> {
  let next = 0;
  return async () => {
    if (contender.figure) return contender.figure(await contender.run(next++ % inputs));
    const [first, start] = [next, performance.now()];
    for (;;) {
      // Reading the clock costs as much as the shortest calls, so it is read ever more rarely.
      for (const end = next + 1 + ((next - first) >> 1); next < end; next++) {
        const result = contender.run(next % inputs);
        if (result instanceof Promise) await result;
      }
      const elapsed = performance.now() - start;
      if (elapsed >= TURN_MS) return elapsed / (next - first);
    }
  };
}

/** The contenders take turns, so that a change in the machine's speed meets them all alike. */
export async function measure(job: Job, curve: Curve, seconds: number): Promise<Timing[]> {
  const contenders = await job.setUp(curve);
  if (contenders.length > 1) await checkAgreement(contenders, job.inputs);

  const turns = contenders.map((contender) => turnTaker(contender, job.inputs));
  const samples = contenders.map((): number[] => []);
  const end = performance.now() + 1000 * seconds * contenders.length;
  do {
    for (const [i, takeTurn] of turns.entries()) samples[i].push(await takeTurn());
  } while (performance.now() < end + (samples[0].length < MIN_ROUNDS ? OVERTIME_MS : 0));
  for (const contender of contenders) await contender.close?.();
  return contenders.map(({ library }, i) => {
    const sorted = samples[i].toSorted((a, b) => a - b);
    return { library, best: sorted[0], median: sorted[sorted.length >> 1] };
  });
}
