/** The far end of a pool that was given a `run` function. It holds every curve. */

import { checkBytes } from '../checks.js';
import type { Bytes } from '../types.js';
import { Runner } from '../workers/runner.js';

const runner = new Runner(2 ** 30);

/**
 * Runs a task of a pool on this thread, and gives the bytes for the pool's `run` to return. It keeps
 * up to 1 GiB of the shares of keys and lists that it has seen. Take tasks only from your own pool.
 * @throws `INVALID_ENCODING` if the bytes are not a whole task. Other errors reach the pool's caller.
 */
export function runTask(task: Uint8Array): Bytes {
  return runner.run(new Uint8Array(checkBytes(task, 'task')));
}
