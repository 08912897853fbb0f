// A worker's side: runs tasks, and keeps the shares that come with them.

import { PairkitError } from '../errors.js';
import type { Bytes } from '../types.js';
import { VERSION, workerFailed, writeFailure } from './protocol.js';
import type { Reply, Request } from './protocol.js';
import { TASKS } from './tasks/all.js';
import type { Handler, Tools } from './tasks/handler.js';
import { toolsOf } from './tools.js';
import { mapBytes, pack, unpack } from './wire.js';

export class Runner {
  readonly #maxBytes: number;
  /** The one that was used last comes last. */
  readonly #shares = new Map<string, { readonly value: unknown; readonly size: number }>();

  /** Past `maxBytes`, it forgets the shares that have gone unused for longest. */
  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  forget(shareId: string): void {
    this.#shares.delete(shareId);
  }

  #keep(id: string, handler: Handler, tools: Tools, share: unknown): void {
    let size = 0;
    const copy = mapBytes(share, (bytes) => ((size += bytes.length), bytes.slice()));
    let total = [...this.#shares.values()].reduce((sum, kept) => sum + kept.size, size);
    for (const [oldId, old] of this.#shares) {
      if (total <= this.#maxBytes) break;
      this.forget(oldId);
      total -= old.size;
    }
    this.#shares.set(id, { value: handler.load!(tools, copy), size });
  }

  #answer({ version, name, curve, input, shareId, share }: Request): Omit<Reply, 'id'> {
    if (version !== VERSION) {
      throw workerFailed(`it runs pairkit ${VERSION}, and the pool ${version}`);
    }
    const [handler, tools]: [Handler, Tools] = [TASKS[name], toolsOf(curve)];
    if (!shareId) return { output: handler.run(tools, input, undefined) };
    if (share && !this.#shares.has(shareId)) this.#keep(shareId, handler, tools, share);
    const kept = this.#shares.get(shareId);
    if (!kept) return { lacksShare: true };
    this.forget(shareId);
    this.#shares.set(shareId, kept);
    return { output: handler.run(tools, input, kept.value) };
  }

  /** Zeroes `task`, which may hold secrets. A failure of the task is part of the reply. */
  run(task: Uint8Array): Bytes {
    let output: unknown;
    try {
      const request = unpack(task) as Request | undefined;
      if (typeof request?.id !== 'string') {
        throw new PairkitError('INVALID_ENCODING', 'task: these are not the bytes of a whole task');
      }
      try {
        const answer = this.#answer(request);
        output = answer.output;
        return pack({ id: request.id, ...answer } satisfies Reply);
      } catch (error) {
        return pack({ id: request.id, failure: writeFailure(error) } satisfies Reply);
      }
    } finally {
      task.fill(0);
      mapBytes(output, (bytes) => bytes.fill(0));
    }
  }
}
