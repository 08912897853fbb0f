// How a pool finds the setup behind one of the public functions, in a form that it can send.

import type { Lazy } from './setup.js';

/** Checked points, compressed and in a row. It has what its functions need, or what gives that. */
export type SetupBytes = Partial<
  Readonly<Record<'tau' | 'tauTo64' | 'lagrange' | 'monomials' | 'fk20', Uint8Array>>
>;

export interface PortableSetup {
  /** `FrList`, and `G1List` if the functions use it. */
  readonly lists: readonly object[];
  readonly bytes: Lazy<SetupBytes>;
}

export const portableSetups = new WeakMap<object, PortableSetup>();

/** Each function has its own entry, so that a bundle keeps only the parts of those that it uses. */
export function onSetup<Call extends object>(setup: PortableSetup, call: Call): Call {
  portableSetups.set(call, setup);
  return call;
}
