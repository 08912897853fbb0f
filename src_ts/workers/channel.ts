// The pool's line to one worker, which runs one task at a time.

import { asBytes } from '../checks.js';
import type { Bytes } from '../types.js';
import { randomId } from './job.js';
import type { Needs, Share, Task } from './job.js';
import { readFailure, VERSION, workerFailed } from './protocol.js';
import type { Reply, Request } from './protocol.js';
import { inTurn } from './turns.js';
import type { RunTask } from './types.js';
import { startPacket, unpack } from './wire.js';

export abstract class Channel {
  /** What the worker should have by now. If it says otherwise, it is sent the share again. */
  protected sent = new WeakSet<Share>();

  /** Takes over `task`. The reply is the caller's to zero. An abort stops the work if it can. */
  protected abstract exchange(task: Bytes, needs: Needs, signal: AbortSignal): Promise<Uint8Array>;
  protected onShareSent?(share: Share): void;
  close?(): Promise<void>;

  async #ask(request: Request, needs: Needs, signal: AbortSignal): Promise<Reply> {
    const { bytes, steps } = await inTurn(() => startPacket(request));
    for (const step of steps) if (!signal.aborted) await inTurn(step);
    if (signal.aborted) {
      bytes.fill(0);
      throw signal.reason;
    }
    const reply = unpack(await this.exchange(bytes, needs, signal)) as Reply | undefined;
    if (reply?.id === request.id) return reply;
    throw workerFailed('its reply is cut short, or belongs to another task');
  }

  /** Gives the task's output. */
  async run(task: Task, input: unknown, needs: Needs, signal: AbortSignal): Promise<unknown> {
    const { name, share, item } = task;
    const curve = needs.curve.engine.params.name;
    const request = { version: VERSION, name, curve, input, shareId: share?.id };
    let reply: Reply | undefined;
    if (!share || this.sent.has(share)) {
      reply = await this.#ask({ ...request, id: randomId() }, needs, signal);
    }
    if (share && (!reply || reply.lacksShare)) {
      reply = await this.#ask({ ...request, id: randomId(), share: share.value }, needs, signal);
      this.sent.add(share);
      this.onShareSent?.(share);
    }
    const { failure, output } = reply!;
    if (failure) throw readFailure(failure, item);
    if (output === undefined) throw workerFailed('its reply has no output');
    return output;
  }
}

/** Hands each task to a user's function. */
export class RemoteChannel extends Channel {
  readonly #run: RunTask;
  readonly #worker: number;

  constructor(run: RunTask, worker: number) {
    super();
    this.#run = run;
    this.#worker = worker;
  }

  protected async exchange(task: Bytes, _: Needs, signal: AbortSignal): Promise<Uint8Array> {
    const run = this.#run;
    // The function may ignore the signal, and must not hold up the next job if it does.
    const reply = await new Promise((resolve, reject) => {
      signal.addEventListener('abort', reject);
      Promise.resolve(run(task, { signal, worker: this.#worker })).then(resolve, reject);
    }).catch((cause) => {
      throw workerFailed(String(cause), cause);
    });
    const bytes = asBytes(reply);
    if (!bytes) throw workerFailed('`run` must give the Uint8Array that `runTask` gave');
    return new Uint8Array(bytes);
  }
}
