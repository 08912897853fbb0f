// What every engine computes. It is bundled, so it uses nothing of Node's.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import { createBls } from '../../../src_ts/bls/schemes.js';
import { defineCurve } from '../../../src_ts/typed/curve.js';

/** A digest of results that take every export of a module to compute. */
export function answerOn(curve) {
  const { G1, G2, GT, Fr, params } = curve;
  const k = Fr.inv(12345n);
  const message = Uint8Array.of(1, 2, 3);
  const [P, Q] = [G1.BASE.multiply(k), G2.hashToCurve(message, { DST: 'A' })];
  const pairs = [
    { g1: P, g2: Q },
    { g1: P.double().subtract(G1.BASE), g2: Q.negate().prepare() },
  ];
  const [e, f] = curve.pairingEach(pairs);
  const terms = Array.from({ length: 40 }, (_, i) => (i % 3 ? P : G1.BASE));
  const weights = terms.map((_, i) => (k * BigInt(i + 1) ** 2n) % params.r);
  const bls = createBls(curve, { signatureGroup: 'G1', scheme: 'basic', DST: 'A' });
  const key = bls.keyGen(new Uint8Array(32));
  const shares = bls.threshold.split(key, { threshold: 2, shares: 2 });
  const signatures = shares.map(({ id, secretKey }) => ({
    id,
    signature: bls.sign(message, secretKey),
  }));
  const values = [
    G1.sum(terms).add(G1.msm(terms, weights)),
    G2.msmSecret([Q, G2.BASE], [Fr.mul(key, key), Fr.sub(Fr.neg(key), Fr.add(key, k))]),
    G2.fromBytes(Q.multiplyUnsafe(k).toBytes()),
    GT.fromBytes(e.pow(k).toBytes()),
    curve.pairingProduct(pairs),
    curve.tatePairing(P, Q),
    f,
  ];
  const bytes = concatBytes(
    ...values.map((value) => value.toBytes()),
    bls.threshold.combine(signatures, { threshold: 2 }),
    Uint8Array.of(+e.equals(f), +e.divide(e).isOne()),
  );
  return bytesToHex(sha256(bytes));
}

/**
 * For each curve and backend, the different answers that it gave in so many rounds, or the code of
 * the error with which it refused to load.
 */
export async function collectAnswers(subjects, rounds) {
  const outcome = {};
  for (const { params, modules, backend } of subjects) {
    const curve = defineCurve(params, modules);
    const answers = new Set();
    try {
      await curve.ready({ backend });
      for (let round = 0; round < rounds; round++) {
        answers.add(answerOn(curve));
        // Some engines install optimised code only between tasks.
        await new Promise((resolve) => setTimeout(resolve));
      }
    } catch (error) {
      answers.add(error.code ?? `${error}`);
    }
    outcome[`${params.name} ${backend}`] = [...answers];
  }
  return JSON.stringify(outcome);
}
