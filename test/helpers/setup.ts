import fc from 'fast-check';
import { expect } from 'vitest';

fc.configureGlobal({ seed: Number(process.env.PAIRKIT_SEED ?? 1), numRuns: 12 });

// Values have only private fields, so without this any two would be deeply equal.
const tag = (value) => Object.prototype.toString.call(value);
const isValue = (value) => /^\[object \S+ (G1|G2|GT|MillerProduct|PreparedG2)\]$/.test(tag(value));
expect.addEqualityTesters([
  (a, b) => {
    if (!isValue(a) && !isValue(b)) return undefined;
    return tag(a) === tag(b) && a.toHex() === b.toHex();
  },
]);
