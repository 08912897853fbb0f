// A thread that starts on first use, and again after it has died or was stopped. Its script has no
// curve in it: each module goes to it from here, so that a page downloads only those that it uses.

import type { ModuleSources } from '../raw/load.js';
import type { Backend, Bytes } from '../types.js';
import { Channel } from './channel.js';
import type { Needs, Share } from './job.js';
import type { Spawn, Thread } from './spawn.js';

/** A message to a thread. It answers each task with bytes. */
export type Order =
  | { readonly name: string; readonly modules: ModuleSources; readonly backend?: Backend }
  | { readonly task: Bytes }
  | { readonly forget: string };

interface Running {
  readonly thread: Thread;
  /** The engines whose modules it has. */
  readonly engines: Set<object>;
}

export class ThreadChannel extends Channel {
  readonly #spawn: Spawn;
  readonly #unused = new FinalizationRegistry<string>((forget) =>
    this.#running?.thread.post({ forget }),
  );
  #running?: Running;
  #waiting?: { resolve(reply: Uint8Array): void; reject(reason: unknown): void };

  constructor(spawn: Spawn) {
    super();
    this.#spawn = spawn;
  }

  #start(): Running {
    const thread: Thread = this.#spawn({
      onReply: (reply) => this.#running?.thread === thread && this.#waiting?.resolve(reply),
      onDeath: (error) => this.#running?.thread === thread && void this.#stop(error),
    });
    return (this.#running = { thread, engines: new Set() });
  }

  async #stop(reason?: unknown): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    this.sent = new WeakSet();
    this.#waiting?.reject(reason);
    await running?.thread.terminate();
  }

  /** The modules of lists follow the curve's backend. */
  #supply({ thread, engines }: Running, { curve, scalars, points }: Needs): void {
    const { params, backend } = curve.engine;
    for (const [suffix, engine] of [
      ['', curve.engine],
      ['-scalars', scalars],
      ['-points', points],
    ] as const) {
      if (!engine || engines.has(engine)) continue;
      thread.post({
        name: params.name + suffix,
        modules: engine.sources,
        ...(!suffix && { backend }),
      });
      engines.add(engine);
    }
  }

  protected async exchange(task: Bytes, needs: Needs, signal: AbortSignal): Promise<Uint8Array> {
    // Nothing else interrupts a call into WebAssembly.
    const onAbort = (): void => void this.#stop(signal.reason);
    try {
      const running = this.#running ?? this.#start();
      running.thread.keepAlive(true);
      signal.addEventListener('abort', onAbort);
      this.#supply(running, needs);
      running.thread.post({ task }, [task.buffer]);
      return await new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
    } finally {
      if (task.length > 0) task.fill(0);
      this.#waiting = undefined;
      signal.removeEventListener('abort', onAbort);
      this.#running?.thread.keepAlive(false);
    }
  }

  protected override onShareSent(share: Share): void {
    this.#unused.register(share, share.id);
  }

  override close(): Promise<void> {
    return this.#stop();
  }
}
