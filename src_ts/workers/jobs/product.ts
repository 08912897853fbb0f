import { checkList, checkObject, MAX_PAIRS } from '../../checks.js';
import { decode } from '../../raw/codec.js';
import type { Stored } from '../../raw/group.js';
import { finalExponentiate } from '../../raw/pairing.js';
import { rawCurveOf } from '../../typed/curve.js';
import { GTElement } from '../../typed/gt.js';
import { unwrapPair } from '../../typed/pairings.js';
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
  // Flat lists, since an object for each pair would hold the caller's thread longer.
  const g2s: Stored[] = [];
  const g1s = checkList(list, 'pairs', MAX_PAIRS, (item, name, i) => {
    const { g1, g2 } = checkObject(item, name, i);
    const pair = unwrapPair(curve, g1, g2, i);
    // Prepared lines belong to one backend, and a worker elsewhere may have the other.
    g2s.push('g2' in pair ? pair.g2 : unwrap(G2, PreparedG2.pointOf(g2 as PreparedG2), 'g2', i));
    return pair.g1;
  });
  let product: Uint8Array | undefined;
  return {
    needs: { curve },
    tasks: cutEvenly(g1s.length, workers, PART_LENGTH).map(([start, end]) => ({
      name: 'multiplyPairs',
      input: () => g1s.slice(start, end).map((g1, i) => [g1, g2s[start + i]]),
    })),
    onOutput(bytes) {
      const factor = decode(millerProduct, bytes, { formats: ['tower'], skipSubgroupCheck: true });
      product = product ? millerProduct.add(product, factor) : factor;
      return false;
    },
    finish: () => new GTElement(GT, product ? finalExponentiate(curve, product) : GT.identity()),
  };
}
