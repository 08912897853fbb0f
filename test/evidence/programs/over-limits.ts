// Gives every limit of the API an input that is one too large, and prints what happened.

import { expandMessage } from 'pairkit';
import * as curve from 'pairkit/bls12-381';
import { minPk } from 'pairkit/bls';
import { bls as evm, bn254 as evmBn254 } from 'pairkit/evm';
import { groth16 } from 'pairkit/groth16';
import { simulateGroth16 } from '../../helpers/groth16-simulator.js';

export function overLimits() {
  const { G1, G2 } = curve;
  const { pop, aug } = minPk;
  const key = pop.keyGen(new Uint8Array(32));
  const message = new Uint8Array(1);
  const [signature, publicKey] = [pop.sign(message, key), pop.getPublicKey(key)];
  let secret = 1n;
  const circuit = simulateGroth16(curve, 1, () => ++secret).key;
  // Sparse lists and untouched zeros take no memory until something copies them.
  const listOver = (limit) => Object.assign([], { [limit]: undefined });
  const [points, pairs] = [listOver(2 ** 22), listOver(2 ** 20)];
  const zeros = new Uint8Array(288 * (2 ** 22 + 1));
  const long = zeros.subarray(0, 2 ** 30 + 1);
  const records = (size, limit) => zeros.subarray(0, size * (limit + 1));

  return [
    () => G1.sum(points),
    () => G2.fromBytesMany(points),
    () => G1.msm(points, []),
    () => G2.msm([], points),
    () => curve.pairingProduct(pairs),
    () => curve.pairingCheck(pairs),
    () => curve.pairingEach(pairs),
    () => curve.millerLoop(pairs),
    () => G1.msmSecret(points, []),
    () => curve.Fr.hash(long, { DST: 'A' }),
    () => expandMessage(long, 32, { DST: 'A' }),
    () => expandMessage(message, 2 ** 30, { DST: 'A' }),
    () => G1.hashToCurve(long, { DST: 'A' }),
    () => G2.encodeToCurve(long, { DST: 'A' }),
    () => pop.keyGen(long),
    () => aug.sign(long, key),
    () => aug.verify(signature, long, publicKey),
    () => aug.aggregateVerify(signature, [long], [publicKey]),
    () => aug.verifyBatch([{ signature, message: long, publicKey }]),
    () => pop.aggregateSignatures(pairs),
    () => pop.aggregatePublicKeys(points),
    () => pop.aggregateVerify(signature, pairs, pairs),
    () => pop.fastAggregateVerify(signature, message, points),
    () => pop.verifyBatch(pairs),
    () => pop.threshold.split(key, { threshold: 2, shares: 2 ** 20 + 1 }),
    () => pop.threshold.combine(pairs, { threshold: 2 }),
    () => evm.msmG1(records(160, 2 ** 22)),
    () => evm.msmG2(records(288, 2 ** 22)),
    () => evm.pairingCheck(records(384, 2 ** 20)),
    () => evmBn254.pairing(records(192, 2 ** 20)),
    () => groth16(curve, { ...circuit, IC: points }),
    () => groth16(curve, circuit).verifyBatch(pairs),
  ];
}

export function printOutcomes(calls) {
  const before = process.resourceUsage().maxRSS;
  const wrong = calls.flatMap((call) => {
    try {
      return `${call} gave ${call()}`;
    } catch (error) {
      return error.code === 'TOO_LARGE' ? [] : `${call} threw ${error}`;
    }
  });
  console.log(JSON.stringify({ wrong, addedKiB: process.resourceUsage().maxRSS - before }));
}
