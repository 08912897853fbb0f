// A timer is a program that times one library or several, so that all can take turns in one run.
// Its first line lists what it has, as CURVE/CONTENDER. It then answers each line
// "CURVE CONTENDER OPERATION COUNT" with the nanoseconds that COUNT such operations took.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** One back end of ours, or one peer, on one curve. */
export interface Contender {
  readonly curve: string;
  readonly name: string;
  /** Nanoseconds for each of `count` operations. */
  time(operation: string, count: number): Promise<number>;
}

export interface Timer {
  readonly contenders: readonly Contender[];
  stop(): void;
}

export async function startTimer(program: string): Promise<Timer> {
  const child = spawn(program, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const readLine = async (): Promise<string> => {
    const { value, done } = await lines.next();
    if (done) throw new Error(`${program} ended early`);
    return value;
  };
  const contender = (label: string): Contender => {
    const [curve, name] = label.split('/');
    const time = async (operation: string, count: number): Promise<number> => {
      child.stdin.write(`${curve} ${name} ${operation} ${count}\n`);
      return Number(await readLine()) / count;
    };
    return { curve, name, time };
  };
  const labels = (await readLine()).trim().split(' ');
  return { contenders: labels.map(contender), stop: () => child.stdin.end() };
}

/** The least time of each operation that a contender was given, in nanoseconds. */
export type Minima = Map<Contender, Record<string, number>>;

/** Short enough to fit between two interruptions, and long enough for the clock. */
const SAMPLE_NANOSECONDS = 100_000;

/** Each round visits every contender, so that all meet the same spells of a busy machine. */
export async function measure(
  work: ReadonlyMap<Contender, readonly string[]>,
  rounds: number,
): Promise<Minima> {
  const minima: Minima = new Map([...work.keys()].map((contender) => [contender, {}]));
  for (let round = 0; round < rounds; round++) {
    for (const [contender, least] of minima) {
      for (const operation of work.get(contender) ?? []) {
        least[operation] ??= await contender.time(operation, 1);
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
