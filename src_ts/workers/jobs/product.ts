import { decode } from '../../raw/codec.js';
import { finalExponentiate } from '../../raw/pairing.js';
import { rawCurveOf } from '../../typed/curve.js';
import { GTElement } from '../../typed/gt.js';
import { unwrapPairs } from '../../typed/pairings.js';
import type { Pair } from '../../typed/pairings.js';
import { PreparedG2 } from '../../typed/point.js';
import { unwrap } from '../../typed/value.js';
import { cutEvenly } from '../job.js';
import type { Job } from '../job.js';

const PART_LENGTH = 256;

export function productJob(
  workers: number,
  publicCurve: unknown,
  list: readonly Pair[],
): Job<GTElement, Uint8Array> {
  const curve = rawCurveOf(publicCurve);
  const { millerProduct, G2, GT } = curve;
  // Prepared lines belong to one backend, and a worker elsewhere may have the other.
  const pairs = unwrapPairs(curve, list).map((pair, i) => [
    pair.g1,
    'g2' in pair ? pair.g2 : unwrap(G2, PreparedG2.pointOf(list[i].g2 as PreparedG2), 'g2', i),
  ]);
  let product: Uint8Array | undefined;
  return {
    needs: { curve },
    tasks: cutEvenly(pairs.length, workers, PART_LENGTH).map(([start, end]) => ({
      name: 'multiplyPairs',
      input: () => pairs.slice(start, end),
    })),
    onOutput(bytes) {
      const factor = decode(millerProduct, bytes, { formats: ['tower'], skipSubgroupCheck: true });
      product = product ? millerProduct.add(product, factor) : factor;
      return false;
    },
    finish: () => new GTElement(GT, product ? finalExponentiate(curve, product) : GT.identity()),
  };
}
