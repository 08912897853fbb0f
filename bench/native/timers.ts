// A timer is a program that times one library or several, so that all can take turns in one run.
// Its first line lists what it has, as CURVE/CONTENDER. It then answers each line
// "CURVE CONTENDER OPERATION COUNT" with the nanoseconds that COUNT such operations took. That is
// processor time: on a busy machine, no sample of a long operation would go uninterrupted.
// A peer answers NaN for an operation that it does not have.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Writable } from 'node:stream';

/** One back end of ours, or one peer, on one curve. */
export interface Contender {
  readonly curve: string;
  readonly name: string;
  /** Nanoseconds for each of `count` operations. */
  time(operation: string, count: number): Promise<number>;
}

export interface Timer {
  readonly contenders: readonly Contender[];
  /** Goes on in a new process, which has its code and stack at other addresses. */
  restart(): Promise<void>;
  stop(): void;
}

interface Child {
  readonly input: Writable;
  readLine(): Promise<string>;
}

function launch(program: string): Child {
  const child = spawn(program, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const readLine = async (): Promise<string> => {
    const { value, done } = await lines.next();
    if (done) throw new Error(`${program} ended early`);
    return value;
  };
  return { input: child.stdin, readLine };
}

export async function startTimer(program: string): Promise<Timer> {
  let child = launch(program);
  const stop = (): void => void child.input.end();
  const restart = async (): Promise<void> => {
    stop();
    child = launch(program);
    await child.readLine();
  };
  const contender = (label: string): Contender => {
    const [curve, name] = label.split('/');
    const time = async (operation: string, count: number): Promise<number> => {
      child.input.write(`${curve} ${name} ${operation} ${count}\n`);
      return Number(await child.readLine()) / count;
    };
    return { curve, name, time };
  };
  const labels = (await child.readLine()).trim().split(' ');
  return { contenders: labels.map(contender), restart, stop };
}

/** The least time of each operation that a contender was given, in nanoseconds. */
export type Minima = Map<Contender, Record<string, number>>;

/** Short enough to fit between two interruptions, and long enough for the clock. */
const SAMPLE_NANOSECONDS = 100_000;
const LONG_NANOSECONDS = 1e9;

/**
 * Each round visits every contender, so that all meet the same spells of a busy machine. It has new
 * processes too, so that no one layout of memory decides a figure.
 */
export async function measure(
  timers: readonly Timer[],
  work: ReadonlyMap<Contender, readonly string[]>,
  rounds: number,
): Promise<Minima> {
  const minima: Minima = new Map([...work.keys()].map((contender) => [contender, {}]));
  for (let round = 0; round < rounds; round++) {
    await Promise.all(timers.map((timer) => timer.restart()));
    for (const [contender, least] of minima) {
      for (const operation of work.get(contender) ?? []) {
        least[operation] ??= await contender.time(operation, 1);
        if (Number.isNaN(least[operation])) continue;
        // One sample of a long operation already spans many spells.
        if (least[operation] > LONG_NANOSECONDS) continue;
        const count = Math.ceil(SAMPLE_NANOSECONDS / least[operation]);
        const samples = least[operation] < 10 * SAMPLE_NANOSECONDS ? 4 : 1;
        for (let sample = 0; sample < samples; sample++) {
          least[operation] = Math.min(least[operation], await contender.time(operation, count));
        }
      }
    }
  }
  return minima;
}
