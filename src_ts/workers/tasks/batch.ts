// A part of a batch of signatures draws its own weights, so its answer stands alone.

import { falseIfInvalid } from '../../bls/points.js';
import type { PointInput } from '../../bls/points.js';
import { createSuite } from '../../bls/suite.js';
import type { SchemeName } from '../../bls/types.js';
import { verifyBatch } from '../../bls/verifying.js';
import { rawCurveOf } from '../../typed/curve.js';
import type { GroupName, PointFormat } from '../../types.js';
import type { Handler } from './handler.js';

export interface BatchPart {
  readonly signatureGroup: GroupName;
  readonly scheme: SchemeName;
  readonly format: PointFormat;
  /** Without it, the messages have been expanded already. */
  readonly DST?: Uint8Array;
  readonly claims: readonly { signature: PointInput; message: Uint8Array; key: PointInput }[];
}

export const checkBatch: Handler<BatchPart, boolean> = {
  run({ curve }, { claims, DST, ...options }) {
    const suite = createSuite(rawCurveOf(curve), { ...options, DST: DST ?? 'unused' });
    const copy = (message: Uint8Array, output: Uint8Array): void => output.set(message);
    return falseIfInvalid(() =>
      verifyBatch(DST ? suite : { ...suite, scheme: 'basic', expand: copy }, claims),
    );
  },
};
