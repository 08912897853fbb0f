// Long work on the caller's thread takes turns with its event loop.

import { nodeModule } from './node.js';

const TURN_MS = 8;

let turn: { readonly start: number; readonly end: Promise<void> } | undefined;

/** A hidden page runs one timer a second, but all its messages. Node takes 50 ms over its first. */
function soon(callback: () => void): void {
  const later = nodeModule('node:timers')?.setImmediate;
  if (later || typeof MessageChannel !== 'function') return void (later ?? setTimeout)(callback);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(0);
}

/** Runs a short step, in a later turn if the steps of all jobs have used up this one. */
export async function inTurn<T>(step: () => T): Promise<T> {
  while (turn && performance.now() - turn.start > TURN_MS) await turn.end;
  turn ??= {
    start: performance.now(),
    end: new Promise((resolve) => soon(() => resolve((turn = undefined)))),
  };
  return step();
}
