import fc from 'fast-check';
import { byteLength } from './data.js';

/** fast-check favours small values; this also covers the whole range evenly. */
export function anyScalar({ r }) {
  return fc.oneof(fc.bigInt(-r, 2n * r), fc.noBias(fc.bigInt(0n, r - 1n)));
}

/** Scalars where a reduction, a recoding or a split by an endomorphism meets a boundary. */
export function edgeScalars({ name, p, r, u }) {
  const bits = BigInt(8 * byteLength(r));
  const eigenvalues =
    name === 'bls12-381'
      ? [u, u ** 2n, u ** 3n, u ** 2n - 1n]
      : [p % r, p ** 2n % r, p ** 3n % r, 36n * u ** 3n + 18n * u ** 2n + 6n * u + 1n];
  const centres = [0n, r, r / 2n, u, 6n * u + 2n, 2n ** 64n, 2n ** 128n, ...eigenvalues];
  const scalars = [
    ...centres.flatMap((centre) => [centre - 1n, centre, centre + 1n, -centre]),
    ...eigenvalues.flatMap((value) => [
      value / 2n,
      (value * value - value) / 2n,
      value * 2n ** 63n,
    ]),
    2n,
    2n ** bits - 1n,
    2n ** (bits - 1n),
    2n ** bits / 3n,
    (2n ** bits / 15n) * 8n,
  ];
  return [...new Set(scalars)];
}
