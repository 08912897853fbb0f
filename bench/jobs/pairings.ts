import type { G1Point, G2Point } from 'pairkit';
import type { Contender, Job, ListJob } from '../harness.js';
import {
  inputsForLists,
  sampleManyPoints,
  samplePoints,
  sampleScalars,
  windows,
} from '../inputs.js';
import { fromEachLibrary } from '../libraries/all.js';
import type { Library } from '../libraries/library.js';

/** In the unit of `fromEachLibrary`. */
const WORK_PER_PAIR = 10;

/** Each input has a list of points in each group, and a scalar. */
interface Samples {
  readonly g1s: unknown[][];
  readonly g2s: unknown[][];
  readonly scalars: unknown[];
}

/** A bare function gives an element of GT. */
type Entry = ((i: number) => unknown) | Omit<Contender, 'library'> | undefined;

function job(
  name: string,
  size: number,
  enter: (library: Library, samples: Samples) => Entry,
): Job {
  const inputs = inputsForLists(size);
  return {
    name,
    inputs,
    setUp(curve) {
      const g1s = sampleManyPoints(curve, 'G1', size + inputs - 1);
      const g2s = sampleManyPoints(curve, 'G2', size + inputs - 1);
      return fromEachLibrary(
        curve,
        (library) => {
          const entry = enter(library, {
            g1s: windows(g1s.map(library.G1.convert), size),
            g2s: windows(g2s.map(library.G2.convert), size),
            scalars: sampleScalars(curve, inputs).map(library.scalar),
          });
          return typeof entry === 'function'
            ? { run: entry, normalize: library.coefficients }
            : entry;
        },
        size * WORK_PER_PAIR,
      );
    },
  };
}

function inGT(
  name: string,
  enter: (library: Library, elements: unknown[], scalars: unknown[]) => Entry,
): Job {
  return job(`GT ${name}`, 1, (library, { g1s, g2s, scalars }) => {
    const elements = g1s.map(([g1], i) => library.pairing(g1, g2s[i][0]));
    return enter(library, elements, scalars);
  });
}

const tateJob: Job = {
  name: 'Tate pairing',
  inputs: 4,
  async setUp(curve) {
    const g1s = samplePoints(curve, 'G1', 4) as G1Point[];
    const g2s = samplePoints(curve, 'G2', 4) as G2Point[];
    return [{ library: 'pairkit', run: (i) => curve.tatePairing(g1s[i], g2s[i]) }];
  },
};

export const jobs: (Job | ListJob)[] = [
  job('pairing', 1, ({ pairing }, { g1s, g2s }) => {
    return (i) => pairing(g1s[i][0], g2s[i][0]);
  }),
  job('pairing, prepared G2', 1, ({ prepare, preparedPairing }, { g1s, g2s }) => {
    const prepared = g2s.map(([g2]) => prepare(g2));
    return (i) => preparedPairing(g1s[i][0], prepared[i]);
  }),
  job('G2 prepare', 1, ({ prepare, release, preparedPairing, coefficients }, { g1s, g2s }) => {
    let last: unknown;
    return {
      run(i) {
        if (last) release?.(last);
        return (last = prepare(g2s[i][0]));
      },
      normalize: (prepared) => coefficients(preparedPairing(g1s[0][0], prepared)),
    };
  }),
  job('final exponentiation', 1, ({ miller }, { g1s, g2s }) => {
    if (!miller) return undefined;
    const products = g1s.map((list, i) => miller.loop(list, g2s[i]));
    return (i) => miller.finish(products[i]);
  }),
  tateJob,
  (size) =>
    job(`product of ${size} pairings`, size, ({ pairingProduct }, { g1s, g2s }) => {
      return (i) => pairingProduct(g1s[i], g2s[i]);
    }),
  (size) =>
    job(
      `pairingCheck of ${size}`,
      size,
      ({ pairingCheck, pairingProduct, GT, G1 }, { g1s, g2s }) => {
        if (!GT || !G1.negate) return undefined;
        // In input 0 neighbours cancel, so that with an even size both answers occur.
        for (let k = 1; k < size; k += 2) {
          [g1s[0][k], g2s[0][k]] = [G1.negate(g1s[0][k - 1]), g2s[0][k - 1]];
        }
        const check = pairingCheck ?? ((first, second) => GT.isOne(pairingProduct(first, second)));
        return { run: (i) => check(g1s[i], g2s[i]) };
      },
    ),
  (size) =>
    job(`pairingEach of ${size}`, size, ({ pairingEach, pairing, coefficients }, { g1s, g2s }) => {
      const each = pairingEach ?? ((first, second) => first.map((g1, k) => pairing(g1, second[k])));
      return {
        run: (i) => each(g1s[i], g2s[i]),
        normalize: (elements: unknown[]) => elements.map(coefficients),
      };
    }),
  (size) =>
    job(`millerLoop of ${size}`, size, ({ miller, coefficients }, { g1s, g2s }) => {
      if (!miller) return undefined;
      return {
        run: (i) => miller.loop(g1s[i], g2s[i]),
        normalize: (product) => coefficients(miller.finish(product)),
      };
    }),
  inGT('product', ({ GT }, elements) => GT && ((i) => GT.multiply(elements[i], elements[i ^ 1]))),
  inGT('quotient', ({ GT }, elements) => GT && ((i) => GT.divide(elements[i], elements[i ^ 1]))),
  inGT('equals', ({ GT }, elements) => GT && { run: (i) => GT.equals(elements[i], elements[0]) }),
  inGT('isOne', ({ GT }, elements) => GT && { run: (i) => GT.isOne(elements[i]) }),
  inGT('square', ({ GT }, elements) => GT && ((i) => GT.square(elements[i]))),
  inGT('inverse', ({ GT }, elements) => GT && ((i) => GT.inverse(elements[i]))),
  inGT('power, variable time', ({ pow }, elements, scalars) => {
    return (i) => pow(elements[i], scalars[i]);
  }),
  inGT('power, secret exponent', ({ GT }, elements, scalars) => {
    const pow = GT?.secretPow;
    return pow && ((i) => pow(elements[i], scalars[i]));
  }),
  inGT('encoding', ({ GT, coefficients }, elements) => {
    const codec = GT?.codec;
    if (!codec) return undefined;
    return {
      run: (i) => codec.encode(elements[i]),
      normalize: (encoding) => coefficients(codec.decode(encoding)),
    };
  }),
  inGT('decoding', ({ GT }, elements) => {
    const codec = GT?.codec;
    if (!codec) return undefined;
    const encodings = elements.map(codec.encode);
    return (i) => codec.decode(encodings[i]);
  }),
];
