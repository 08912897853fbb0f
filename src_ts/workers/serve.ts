// Inside a pool's thread: takes the modules that the pool sends, and runs its tasks.

import type { Bytes } from '../types.js';
import { modulesNamed } from './modules.js';
import { nodeModule } from './node.js';
import { Runner } from './runner.js';
import type { Order } from './thread.js';
import { toolsOf } from './tools.js';

async function obey(runner: Runner, order: Order, reply: (bytes: Bytes) => void): Promise<void> {
  if ('task' in order) return reply(runner.run(order.task));
  if ('forget' in order) return runner.forget(order.forget);
  const { name, modules, backend } = order;
  Object.assign(modulesNamed(name), modules);
  // If this fails, so does the task that follows, which reports why.
  if (backend) await Promise.allSettled([toolsOf(name).curve.ready({ backend })]);
}

export function serve(): void {
  // The pool says when to forget a share.
  const runner = new Runner(Infinity);
  const port = nodeModule('node:worker_threads')?.parentPort;
  const reply = (bytes: Bytes): void =>
    port
      ? port.postMessage(bytes, [bytes.buffer])
      : postMessage(bytes, { transfer: [bytes.buffer] });

  let previous = Promise.resolve();
  function receive(order: Order): void {
    // Only an uncaught error tells a page that its worker is lost.
    previous = previous
      .then(() => obey(runner, order, reply))
      .catch((error) =>
        queueMicrotask(() => {
          throw error;
        }),
      );
  }
  if (port) port.on('message', receive);
  else if ('WorkerGlobalScope' in globalThis) onmessage = ({ data }: MessageEvent) => receive(data);
}
