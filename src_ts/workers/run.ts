import type { Job, Task } from './job.js';

/** A job in progress. It ends as it would if its tasks ran in turn, whichever answers first. */
export class Run {
  readonly job: Job<unknown>;
  readonly outputs = new Map<Task, unknown>();
  readonly running = new Map<Task, AbortController>();
  waiting: Task[];
  /** The tasks that count. An error or an answer that decides the job cuts off those after it. */
  needed: readonly Task[];
  failure?: { readonly error: unknown };
  /** Nothing more will count. */
  readonly ended: Promise<void>;
  isOver = false;
  #end!: () => void;

  constructor(job: Job<unknown>) {
    this.job = job;
    this.needed = job.tasks;
    this.waiting = [...job.tasks];
    this.ended = new Promise((resolve) => (this.#end = resolve));
    this.endIfDone();
  }

  take(worker: number): Task | undefined {
    const index = this.waiting.findIndex(
      (task) =>
        (task.worker ?? worker) === worker &&
        (task.after ?? []).every((earlier) => this.outputs.has(earlier)),
    );
    return index < 0 ? undefined : this.waiting.splice(index, 1)[0];
  }

  /** Makes `task` the last that counts, unless an earlier one is. */
  cutAfter(task: Task, failure?: Run['failure']): void {
    const index = this.needed.indexOf(task);
    if (index < 0) return;
    this.needed = this.needed.slice(0, failure ? index : index + 1);
    this.failure = failure;
    const needed = new Set(this.needed);
    this.waiting = this.waiting.filter((other) => needed.has(other));
  }

  /** Ends the job now, and stops the tasks that are running. */
  abort(error: unknown): void {
    if (this.isOver) return;
    [this.needed, this.waiting, this.failure] = [[], [], { error }];
    this.endIfDone();
    for (const controller of this.running.values()) controller.abort(error);
  }

  endIfDone(): void {
    if (this.waiting.length > 0 || !this.needed.every((task) => this.outputs.has(task))) return;
    this.isOver = true;
    this.#end();
  }
}
