// Copies of the witness, and what is computed from it, are zeroed as soon as they have served.

import { ScalarList } from '../lists/fr-list.js';

/** Marks a value to be wiped, and returns it. */
export type Secret = <T extends ScalarList | Uint8Array>(value: T) => T;

export function withSecrets<T>(work: (secret: Secret) => T): T {
  const values: (ScalarList | Uint8Array)[] = [];
  try {
    return work((value) => {
      values.push(value);
      return value;
    });
  } finally {
    for (const value of values) {
      if (value instanceof Uint8Array) value.fill(0);
      else ScalarList.wipe(value);
    }
  }
}
