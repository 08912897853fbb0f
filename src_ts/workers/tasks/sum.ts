import { PointList } from '../../lists/point-list.js';
import { withSecretLists } from '../../prover/secrets.js';
import { receivePoints } from './handler.js';
import type { Handler, SentPoints } from './handler.js';

/** From the scalars for a share of points to their sum, uncompressed. */
export const sumMultiples: Handler<Uint8Array, Uint8Array, SentPoints, PointList> = {
  load: receivePoints,
  run: ({ FrList }, scalars, points) =>
    withSecretLists((secret) => PointList.encodeMsm(points, secret(FrList.fromBytes(scalars)))),
};
