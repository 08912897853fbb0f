// The sums give the valid proof whose blinding is zero, and it is then made random as a whole:
//   (A, B, C) -> (A / t, t (B + s delta), C + s A).
// A and B are then uniform and independent, and the equation fixes C, just as with Groth's own
// blinding (Baghery, Kohlweiss, Siim and Volkhov, "Another Look at Extraction and Randomization of
// Groth's zk-SNARK"). His needs B in G1 as well, which would be one more sum over all wires.

import type { Curve } from '../typed/curve.js';
import type { G1Point, G2Point } from '../typed/point.js';
import { secretPoints } from './secrets.js';
import type { Secret } from './secrets.js';

export interface Proof {
  readonly pi_a: G1Point;
  readonly pi_b: G2Point;
  readonly pi_c: G1Point;
}

export type Blinder = (delta: G2Point, proof: Proof) => Proof;

/** Draws s and t for one proof. They are bytes, and so stay in constant time. */
export function drawBlinder(curve: Curve, secret: Secret): Blinder {
  const { Fr, G1, G2 } = curve;
  const spent = secretPoints(curve, secret);
  const [s, t] = [secret(Fr.randomBytes()), secret(Fr.randomBytes())];
  return (delta, { pi_a, pi_b, pi_c }) => {
    // No factor moves infinity, so another pair with e(A, B) = 1 stands in. Only a setup whose
    // secrets are known comes to this, such as one for development, where they are all 1.
    const [a, b] = pi_a.is0() ? [G1.BASE, G2.ZERO] : [pi_a, pi_b];
    // The last call is a multiplication, which also wipes what the additions left in the module.
    return {
      pi_c: pi_c.add(spent(a.multiply(s))),
      pi_b: spent(b.add(spent(delta.multiply(s)))).multiply(t),
      pi_a: a.multiply(secret(Fr.inv(t))),
    };
  };
}
