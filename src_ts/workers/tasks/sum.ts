import type { PointList } from '../../lists/point-list.js';
import { withSecrets } from '../../prover/secrets.js';
import { receivePoints } from './handler.js';
import type { Handler, SentPoints } from './handler.js';

/** From the scalars for a share of points to their sum, uncompressed. */
export const sumMultiples: Handler<Uint8Array, Uint8Array, SentPoints, PointList> = {
  load: receivePoints,
  run: ({ FrList }, scalars, points) =>
    withSecrets((secret) => points.msm(secret(FrList.fromBytes(scalars))).toBytes('uncompressed')),
};
