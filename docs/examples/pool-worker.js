import { minPk } from 'pairkit/bls';
import { G1, G2, millerLoop } from 'pairkit/bls12-381';

/** Pairs of encoded points to the bytes of their Miller product. An invalid point throws. */
export function millerProduct(pairs) {
  const g1s = G1.fromBytesMany(pairs.map(({ g1 }) => g1));
  const g2s = G2.fromBytesMany(pairs.map(({ g2 }) => g2));
  return millerLoop(g1s.map((g1, i) => ({ g1, g2: g2s[i] }))).toBytes();
}

/** Each part of a batch draws its own weights, so its answer stands alone. */
export function verifyBatch(items) {
  return minPk.pop.verifyBatch(items);
}
