// Starts a thread, on a server or in a browser.

import { PairkitError } from '../errors.js';
import { nodeModule } from './node.js';
import { workerFailed } from './protocol.js';
import type { Order } from './thread.js';

export interface Thread {
  post(order: Order, transfer?: ArrayBuffer[]): void;
  /** Should the process wait for it? */
  keepAlive(isBusy: boolean): void;
  terminate(): unknown;
}

interface Listeners {
  onReply(reply: Uint8Array): unknown;
  onDeath(error: PairkitError): unknown;
}

export type Spawn = (listeners: Listeners) => Thread;

/** From text, since a server's bundle may be anywhere, and has left the package's files behind. */
function spawnOnServer(script: string, { onReply, onDeath }: Listeners): Thread {
  const { Worker } = nodeModule('node:worker_threads')!;
  // The program's own flags would load its hooks and agents once more in each thread.
  const worker = new Worker(script, { eval: true, execArgv: [] });
  worker.on('message', onReply);
  worker.on('exit', (code: number) => onDeath(workerFailed(`it exited with the code ${code}`)));
  worker.on('error', (cause: Error & { code?: string }) =>
    onDeath(
      cause?.code === 'ERR_WORKER_OUT_OF_MEMORY'
        ? new PairkitError('OUT_OF_MEMORY', 'a worker ran out of memory', { cause })
        : workerFailed(String(cause), cause),
    ),
  );
  return {
    post: (order, transfer) => worker.postMessage(order, transfer),
    keepAlive: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    terminate: () => worker.terminate(),
  };
}

const NO_SCRIPT =
  "its script did not load. Serve 'pairkit/pool-worker' as pool-worker.js beside the bundle, or " +
  "give its address as workerUrl; under a Content Security Policy, worker-src needs 'self'";

/** From a file, which a Content Security Policy allows with 'self'. */
function spawnInBrowser(url: string | URL | undefined, { onReply, onDeath }: Listeners): Thread {
  // Vite and webpack know this expression, and put the file into their output.
  const worker = url
    ? new Worker(url, { type: 'module' })
    : new Worker(new URL('./pool-worker.js', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => onReply(data);
  worker.onmessageerror = () => onDeath(workerFailed('its reply could not be read'));
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath(workerFailed(event.message || NO_SCRIPT));
  };
  return {
    post: (order, transfer = []) => worker.postMessage(order, transfer),
    keepAlive() {},
    terminate: () => worker.terminate(),
  };
}

/** In a chunk of its own, which a page never fetches. */
let script: string | undefined;

/** Must have ended before the first `Spawn` is called. */
export async function loadScript(): Promise<void> {
  if (nodeModule('node:worker_threads')) script ??= (await import('text:pool-worker')).default;
}

export function spawnFrom(url: string | URL | undefined): Spawn {
  return (listeners) => {
    try {
      return script ? spawnOnServer(script, listeners) : spawnInBrowser(url, listeners);
    } catch (cause) {
      const hasThreads = script || typeof Worker === 'function';
      const reason = script ? String(cause) : NO_SCRIPT;
      throw workerFailed(hasThreads ? reason : 'this runtime has no threads', cause);
    }
  };
}

export function countCores(): number {
  const cores = nodeModule('node:os')?.availableParallelism();
  return cores ?? (globalThis.navigator?.hardwareConcurrency || 1);
}
