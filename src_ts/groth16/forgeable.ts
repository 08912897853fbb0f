// Keys under which anyone can prove anything. Such keys have been shipped by mistake.

import { PairkitError } from '../errors.js';
import type { RawCurve } from '../raw/curve.js';
import type { RawGroup, Stored } from '../raw/group.js';
import type { KeyPoints } from './points.js';

const CONSEQUENCE =
  'so anyone can forge a proof. Finish the setup with a contribution to each phase, ' +
  'or pass { allowForgeableKey: true } in development';

/**
 * Refuses infinity, and two points that are equal or opposite. Their pairings would merge: with
 * delta = gamma, for example, (A, B, C) = (alpha, beta, -L) passes for all signals.
 */
function checkUnrelated(group: RawGroup, points: Record<string, Stored>, owner: string): void {
  const named = Object.entries(points);
  named.forEach(([name, point], i) => {
    if (group.isIdentity(point)) {
      const message = `${owner}.${name}: expected a point other than infinity, which drops a part of the check, ${CONSEQUENCE}`;
      throw new PairkitError('INVALID_ENCODING', message);
    }
    for (const [otherName, other] of named.slice(0, i).reverse()) {
      const isEqual = group.equals(point, other);
      if (!isEqual && !group.equals(point, group.negate(other))) continue;
      const message = `${owner}.${name}: equals ${isEqual ? '' : 'minus '}${otherName}, ${CONSEQUENCE}`;
      throw new PairkitError('INVALID_ARGUMENT', message);
    }
  });
}

export function refuseForgeable({ G1, G2 }: RawCurve, key: KeyPoints): void {
  const owner = 'verificationKey';
  checkUnrelated(G1, { vk_alpha_1: key.alpha }, owner);
  checkUnrelated(G2, { vk_gamma_2: key.gamma, vk_delta_2: key.delta, vk_beta_2: key.beta }, owner);
  key.commitments.forEach(({ g, gSigmaNeg }, i) =>
    checkUnrelated(G2, { g, gSigmaNeg }, `${owner}.commitments[${i}]`),
  );
}
