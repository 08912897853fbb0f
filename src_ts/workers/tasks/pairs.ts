import { encode } from '../../raw/codec.js';
import type { Stored } from '../../raw/group.js';
import { millerLoop } from '../../raw/pairing.js';
import { rawCurveOf } from '../../typed/curve.js';
import type { Handler } from './handler.js';

/** Gives the bytes of the pairs' Miller product. */
export const multiplyPairs: Handler<readonly (readonly [Stored, Stored])[], Uint8Array> = {
  run({ curve }, points) {
    const raw = rawCurveOf(curve);
    const pairs = points.map(([g1, g2]) => ({ g1, g2 }));
    return encode(raw.millerProduct, millerLoop(raw, pairs), 'tower');
  },
};
