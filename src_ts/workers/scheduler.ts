// Gives tasks to free workers: the oldest job first, and within a job the first task that is ready.

import type { Channel } from './channel.js';
import type { Job, Task } from './job.js';
import { Run } from './run.js';
import { mapBytes } from './wire.js';

const wipe = (output: unknown): unknown => mapBytes(output, (bytes) => bytes.fill(0));

export class Scheduler {
  readonly #channels: readonly Channel[];
  readonly #busy = new Set<Channel>();
  readonly #runs = new Set<Run>();
  /** For every task in progress, even if its job no longer needs it. */
  readonly #controllers = new Set<AbortController>();

  constructor(channels: readonly Channel[]) {
    this.#channels = channels;
  }

  async run<Result>(job: Job<Result>, signal?: AbortSignal): Promise<Result> {
    const run = new Run(job);
    const onAbort = (): void => run.abort(signal!.reason);
    try {
      if (signal?.aborted) throw signal.reason;
      signal?.addEventListener('abort', onAbort);
      job.onStart?.();
      this.#runs.add(run);
      this.#dispatch();
      await run.ended;
      if (run.failure) throw run.failure.error;
      if (signal?.aborted) throw signal.reason;
      return job.finish(run.needed.map((task) => run.outputs.get(task)));
    } finally {
      this.#runs.delete(run);
      signal?.removeEventListener('abort', onAbort);
      if (!job.isPublic) run.outputs.forEach(wipe);
      // Other tasks that no longer count are short, and ending their threads would cost more.
      for (const [task, controller] of run.running)
        if (task.worker !== undefined) controller.abort();
    }
  }

  /** For when no job is left. */
  async close(): Promise<void> {
    for (const controller of this.#controllers) controller.abort();
    await Promise.all(this.#channels.map((channel) => channel.close?.()));
  }

  #dispatch(): void {
    this.#channels.forEach((channel, worker) => {
      for (const run of this.#runs) {
        if (this.#busy.has(channel)) return;
        const task = run.take(worker);
        if (task) void this.#perform(run, task, channel);
      }
    });
  }

  async #perform(run: Run, task: Task, channel: Channel): Promise<void> {
    const controller = new AbortController();
    this.#busy.add(channel);
    this.#controllers.add(controller);
    run.running.set(task, controller);
    try {
      const input = await task.input((earlier) => run.outputs.get(earlier));
      const output = await channel.run(task, input, run.job.needs, controller.signal);
      run.running.delete(task);
      if (run.isOver) wipe(output);
      else this.#accept(run, task, output);
    } catch (error) {
      if (!run.isOver) run.cutAfter(task, { error });
    }
    run.running.delete(task);
    this.#controllers.delete(controller);
    this.#busy.delete(channel);
    run.endIfDone();
    this.#dispatch();
  }

  #accept(run: Run, task: Task, output: unknown): void {
    run.outputs.set(task, run.job.isPublic ? mapBytes(output, (b) => new Uint8Array(b)) : output);
    try {
      if (run.job.onOutput?.(output, task)) run.cutAfter(task);
    } catch (error) {
      run.abort(error);
    }
  }
}
