// ZoKrates' `verification.key` and `proof.json`: affine points in hex, with [c0, c1] in G2.

import { MAX_POINTS } from '../../checks.js';
import { PairkitError } from '../../errors.js';
import type { RawCurve } from '../../raw/curve.js';
import type { RawGroup, Stored } from '../../raw/group.js';
import { membersOf, misshapen, readArray } from '../json.js';
import { checkCurveLabel } from '../labels.js';
import type { KeyPoints, ProofPoints } from '../points.js';
import { readAffine } from './reader.js';
import type { Reader } from './reader.js';

/** Its other schemes, GM17 and Marlin, have files of a like shape. */
function checkLabels(curve: RawCurve, json: Record<string, unknown>, of: 'key' | 'proof'): void {
  if (json.scheme !== undefined && json.scheme !== 'g16') {
    throw new PairkitError('INVALID_ARGUMENT', "scheme: expected 'g16', which is Groth16");
  }
  checkCurveLabel(curve, json.curve, of);
}

function readPoint(group: RawGroup, value: unknown, field: string): Stored {
  if (!Array.isArray(value) || value.length !== 2) throw misshapen(field, 'a point [x, y]');
  return readAffine(group, value, field);
}

export const zokratesKey: Reader<KeyPoints> = {
  fromJson(curve, json) {
    const { G1, G2 } = curve;
    checkLabels(curve, json, 'key');
    return {
      alpha: readPoint(G1, json.alpha, 'alpha'),
      beta: readPoint(G2, json.beta, 'beta'),
      gamma: readPoint(G2, json.gamma, 'gamma'),
      delta: readPoint(G2, json.delta, 'delta'),
      terms: readArray(json.gamma_abc, 'gamma_abc', MAX_POINTS, (term, at) =>
        readPoint(G1, term, at),
      ),
      commitments: [],
    };
  },
};

/** The whole file, or its member `proof`. */
export const zokratesProof: Reader<ProofPoints> = {
  fromJson(curve, json) {
    const { G1, G2 } = curve;
    checkLabels(curve, json, 'proof');
    const { a, b, c } = membersOf(json.proof ?? json);
    return {
      a: readPoint(G1, a, 'a'),
      b: readPoint(G2, b, 'b'),
      c: readPoint(G1, c, 'c'),
      commitments: [],
    };
  },
};
