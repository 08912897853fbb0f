// An optional peer: it takes part once `npm run --prefix bench build:arkworks` has built it. That
// needs wasm-pack, and Rust with the target wasm32-unknown-unknown.

import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Curve } from 'pairkit';
import { bytesToIntegers, integersToBytes } from '../../src_ts/integers.js';
import { flatten } from './library.js';
import type { Library, LibraryGroup } from './library.js';

const BUILT = fileURLToPath(new URL('../../build/arkworks/arkworks_peer.js', import.meta.url));
const SCALAR_BYTES = 32;

/** A scalar, and arkworks' list of only that one. */
interface Scalar {
  readonly value: bigint;
  readonly single: unknown;
}

export async function loadArkworks({ params, G1 }: Curve): Promise<Library | undefined> {
  const ark = existsSync(BUILT) && createRequire(import.meta.url)(BUILT).Curve.named(params.name);
  if (!ark) return undefined;
  const fieldSize = G1.BASE.toBytes('uncompressed').length / 2;
  const [first, second] = [ark.group(1), ark.group(2)];
  const scalars = (values: bigint[]): unknown =>
    first.scalars(integersToBytes(values, SCALAR_BYTES));

  function join(group: typeof first, points: unknown[]): unknown {
    const list = group.points(new Uint8Array());
    for (const point of points) group.append(list, point);
    return list;
  }

  const adapt = (group: typeof first): LibraryGroup<unknown, Scalar> => ({
    convert: (point) => group.points(integersToBytes(flatten(point.toAffine()), fieldSize)),
    coordinates: (result) => bytesToIntegers(group.coordinates(result), fieldSize),
    multiplyUnsafe: (point, { single }) => group.multiply(point, single),
    msm(points, weights) {
      const lists = [join(group, points), scalars(weights.map(({ value }) => value))];
      return () => group.msm(...lists);
    },
  });

  return {
    name: 'arkworks',
    G1: adapt(first),
    G2: adapt(second),
    scalar: (value): Scalar => ({ value, single: scalars([value]) }),
    coefficients: (element) => bytesToIntegers(ark.coefficients(element), fieldSize),
    pairing: (g1, g2) => ark.product(g1, g2),
    pairingProduct: (g1s, g2s) => ark.product(join(first, g1s), join(second, g2s)),
    prepare: (g2) => ark.prepare(g2),
    release: (lines: { free(): void }) => lines.free(),
    preparedPairing: (g1, lines) => ark.prepared_pairing(g1, lines),
    pow: (element, { single }: Scalar) => ark.pow(element, single),
  };
}
