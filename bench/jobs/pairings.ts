import type { Job } from '../harness.js';
import { samplePoints, sampleScalars } from '../inputs.js';
import { fromEachLibrary } from '../libraries/all.js';
import type { Library } from '../libraries/library.js';

const INPUTS = 8;
const PRODUCT_LENGTH = 20;

interface Samples {
  readonly g1s: unknown[];
  readonly g2s: unknown[];
  readonly scalars: unknown[];
}

/** A job whose result is in GT. */
function job(
  name: string,
  start: (library: Library, samples: Samples) => (i: number) => unknown,
): Job {
  return {
    name,
    inputs: INPUTS,
    setUp(curve) {
      const count = INPUTS + PRODUCT_LENGTH;
      const [g1s, g2s] = [samplePoints(curve, 'G1', count), samplePoints(curve, 'G2', count)];
      return fromEachLibrary(curve, (library) => ({
        run: start(library, {
          g1s: g1s.map(library.G1.convert),
          g2s: g2s.map(library.G2.convert),
          scalars: sampleScalars(curve, INPUTS).map(library.scalar),
        }),
        normalize: library.coefficients,
      }));
    },
  };
}

export const jobs: Job[] = [
  job('pairing', ({ pairing }, { g1s, g2s }) => {
    return (i) => pairing(g1s[i], g2s[i]);
  }),
  job('pairing, prepared G2', ({ prepare, preparedPairing }, { g1s, g2s }) => {
    const prepared = g2s.slice(0, INPUTS).map(prepare);
    return (i) => preparedPairing(g1s[i], prepared[i]);
  }),
  job(`product of ${PRODUCT_LENGTH} pairings`, ({ pairingProduct }, { g1s, g2s }) => {
    return (i) =>
      pairingProduct(g1s.slice(i, i + PRODUCT_LENGTH), g2s.slice(i, i + PRODUCT_LENGTH));
  }),
  job('GT power, variable time', ({ pairing, pow }, { g1s, g2s, scalars }) => {
    const bases = scalars.map((_, i) => pairing(g1s[i], g2s[i]));
    return (i) => pow(bases[i], scalars[i]);
  }),
];
